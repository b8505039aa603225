// What a section is drawn from: figures, stats, tracks, rows and text.
#import "trims.typ": faint, ink, rule

#let line-height = 6mm
#let tick = 3.2mm
#let tints = (
  green: rgb("#dcefdc"), yellow: rgb("#fbf0c0"), red: rgb("#f3c4be"), black: luma(75%),
)

#let long-word = regex("[\p{Latin}\p{Greek}\p{Cyrillic}\p{N}\p{P}\p{S}\p{M}]{20,}|\S{60,}")

// Someone's own words. A word too long for its line may break after any letter.
#let typed(words) = if words.len() < 20 or not words.contains(long-word) { words } else {
  // Empty boxes, since zero-width spaces would end up in text that is copied from the PDF.
  show long-word: word => word.text.clusters().join(box())
  words
}

#let caption(words) = text(size: 6.8pt, fill: faint, tracking: 0.03em, upper(typed(words)))

#let value(words, style, size) = {
  let fitted = if words.clusters().len() > 7 { calc.min(size, 8.5pt) } else { size }
  text(font: style.values, weight: "bold", size: fitted, typed(words))
}

#let title(words, style) = block(sticky: true, below: 5pt, width: 100%, text(
  font: style.display, weight: "bold", size: style.title-size, fill: style.accent,
  (style.title)(typed(words)),
))

#let ruled(count) = for _ in range(count) {
  block(width: 100%, height: line-height, stroke: (bottom: rule))
}

// As few rows as fit, with the cells shared evenly among them.
#let evenly(count, most) = calc.ceil(count / calc.ceil(count / most))

#let drawing(figure, style, side: 22mm) = {
  let strokes = for stroke in figure.strokes {
    let (start, ..rest) = stroke.points.map(point => point.map(n => n * side / 100))
    place(curve(
      stroke: (paint: ink, thickness: stroke.at("width", default: 2) * side / 100, join: "round"),
      curve.move(start), ..rest.map(curve.line),
      ..if stroke.at("closed", default: false) { (curve.close(mode: "straight"),) },
    ))
  }
  stack(spacing: 3pt, block(width: side, height: side, align(left, strokes)), caption(figure.caption))
}

#let figures(all, style, wide) = grid(
  columns: (1fr,) * evenly(all.len(), if wide { 6 } else { 3 }), align: center, gutter: 5pt,
  ..all.map(figure => drawing(figure, style)),
)

#let tiles(stats, style, wide) = {
  let across = evenly(stats.len(), if wide { 8 } else if stats.all(stat => stat.label.split().all(word => word.len() < 9)) { 5 } else { 4 })
  let tile(stat) = block(width: 100%, inset: (x: 2pt, y: 4pt), ..style.tile, align(center, {
    block(height: 14pt, align(horizon, value(stat.text, style, 14pt)))
    let lines = if stats.any(stat => stat.label.len() > 14) { 14pt } else { 7pt }
    set par(leading: 0.25em)
    if stat.label.len() > 26 { caption(stat.label) } else {
      block(height: lines, above: 2pt, align(horizon, caption(stat.label)))
    }
  }))
  grid(columns: (1fr,) * across, gutter: 4pt, ..stats.map(tile))
}

#let stat-list(stats, style, wide) = grid(
  columns: (1fr,) * if wide { 4 } else { 2 }, column-gutter: 10pt, stroke: (bottom: rule),
  inset: (y: 3pt), align: horizon,
  ..stats.map(stat => typed(stat.label) + h(1fr) + value(stat.text, style, 10pt)),
)

#let ticks(track, style) = {
  let fill = tints.at(track.tint, default: none)
  let one(marked) = box(
    width: tick, height: tick, baseline: 0.5mm, stroke: 0.6pt + ink, radius: style.tick-radius,
    fill: if marked { faint } else { fill },
  )
  let all = range(track.boxes).map(n => one(n < track.marked))
  all.chunks(5).map(five => box(five.join(h(1.4pt)))).join(h(2.5pt) + " ")
}

#let counter-box(track) = {
  let so-far = if track.marked != 0 { align(center + horizon, str(track.marked)) }
  box(width: 13mm, height: 5mm, baseline: 1.4mm, stroke: 0.6pt + ink, radius: 1pt, so-far)
  if track.maximum == "" [ of #box(width: 8mm, stroke: (bottom: rule))]
  else if track.maximum != none [ of #track.maximum]
}

#let marks(track, style) = if track.boxes == none { counter-box(track) } else { ticks(track, style) }

#let tracks(all, style) = {
  let boxed = all.filter(track => track.boxes != none)
  let counted = all.filter(track => track.boxes == none)
  if boxed != () {
    grid(
      columns: (auto, auto, 1fr), column-gutter: 6pt, inset: (y: 2pt), align: (horizon, horizon + right, horizon),
      ..boxed.map(track => (
        typed(track.label), value(track.maximum, style, 9.5pt), ticks(track, style),
      )).flatten(),
    )
  }
  if counted != () {
    let each = counted.map(track => box(typed(track.label) + h(5pt) + counter-box(track)))
    block(above: 4pt, inset: (y: 2pt), par(leading: 9pt, each.join(h(12pt) + " ")))
  }
}

#let row-cells(row, style) = {
  let cells = row.cells.map(typed) + row.values.map(words => value(words, style, 9.5pt))
  if row.track != none { cells.push(marks(row.track, style)) }
  cells
}

// Short columns take what they need. The others share the rest, by how much they hold.
#let widths(rows, count) = range(count).map(n => {
  let longest = calc.max(..rows.map(row => {
    let words = row.cells + row.values
    if n < words.len() { words.at(n).len() } else if row.track == none { 0 } else if row.track.boxes == none { 10 } else { 2 * row.track.boxes }
  }))
  if n == 0 and (longest > 12 or rows.any(row => row.detail != "")) { calc.clamp(longest, 24, 40) * 1fr }
  else if longest > 14 { calc.min(longest, 60) * 1fr } else { auto }
})

#let listing(headings, rows, style) = {
  let drawn = rows.map(row => row-cells(row, style))
  let count = calc.max(1, headings.len(), ..drawn.map(array.len))
  let columns = if rows == () { (3fr,) + (1fr,) * (count - 1) } else { widths(rows, count) }
  if columns.all(width => width == auto) { columns.at(0) = 1fr }
  let padded(cells) = cells + (none,) * (count - cells.len())
  let body = for (row, cells) in rows.zip(drawn) {
    let detail = text(size: 0.86em, fill: faint, typed(row.detail))
    if row.detail == "" { padded(cells) }
    else if count == 1 { (grid.cell(breakable: row.detail.len() > 400, cells.first() + linebreak() + detail),) }
    else {
      padded(cells).map(cell => grid.cell(inset: (bottom: 0pt), cell))
      (grid.cell(colspan: count, detail),)
    }
    (grid.hline(stroke: rule),)
  }
  let header = if headings != () {
    (grid.header(..padded(headings.map(caption)), grid.hline(stroke: 0.6pt + style.accent)),)
  }
  grid(
    columns: columns,
    inset: (x, _) => (y: 3pt, left: if x > 0 { 7pt } else { 0pt }),
    align: (x, _) => if columns.at(x) == auto and x > 0 { center } else { left },
    ..header, ..body,
  )
}

#let rows(section, style) = if section.halved {
  let halves = section.rows.chunks(calc.ceil(section.rows.len() / 2))
  grid(columns: (1fr, 1fr), gutter: 6mm, ..halves.map(half => listing(section.columns, half, style)))
} else { listing(section.columns, section.rows, style) }

#let section(it, style, wide) = {
  title(it.title, style)
  let parts = (
    if it.figures != () { figures(it.figures, style, wide) },
    if it.stats.len() > if wide { 16 } else { 8 } { stat-list(it.stats, style, wide) }
    else if it.stats != () { tiles(it.stats, style, wide) },
    if it.tracks != () { tracks(it.tracks, style) },
    if it.rows != () or it.columns != () { rows(it, style) },
    if it.text != "" { block(inset: (y: 2pt), typed(it.text)) },
  )
  parts.filter(part => part != none).map(part => block(width: 100%, part)).join(v(5pt))
}
