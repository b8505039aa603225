// Sets sections in two columns, and turns the page's spare room into lines to write on.
#import "parts.typ": line-height, ruled, section, title

#let gutter = 6mm
#let gap = 9pt

// Runs of half-width sections share a band. A wide one has a band to itself.
#let bands(sections) = {
  let found = ()
  for it in sections {
    if it.wide or found == () or found.last().first().wide { found.push((it,)) }
    else { found.last().push(it) }
  }
  found
}

#let measured(band, style, width) = band.map(it => {
  let wide = band.len() == 1
  let body = section(it, style, wide)
  let height = measure(body, width: if wide { width } else { (width - gutter) / 2 }).height
  let empty = it.writable and it.rows == () and it.text == ""
  (body: body, height: height + gap, writable: it.writable, lines: if empty { 1 } else { 0 })
})

#let tall(column) = column.map(it => it.height + it.lines * line-height).sum(default: 0pt)

// Each section goes under the shorter column.
#let columns-of(band) = if band.len() == 1 { (band,) } else {
  let columns = ((), ())
  for it in band {
    columns.at(if tall(columns.at(1)) < tall(columns.at(0)) { 1 } else { 0 }).push(it)
  }
  columns
}

#let band-height(columns) = calc.max(..columns.map(tall))

#let with-lines(band, count) = band.map(it => {
  if it.writable { it.lines += count }
  it
})

// Draws a column, with lines added to its last list to bring it level with its neighbour.
#let drawn(column, height) = {
  let last = column.enumerate().filter(((_, it)) => it.writable).map(array.first).at(-1, default: none)
  if last != none {
    column.at(last).lines += calc.min(calc.floor((height - tall(column)) / line-height), 12)
  }
  for it in column {
    block(width: 100%, below: gap, breakable: it.height > 45mm, it.body + ruled(it.lines))
  }
}

#let notes(style) = block(height: 1fr, width: 100%, layout(size => {
  let count = calc.floor((size.height - 7mm) / line-height)
  if count >= 2 { title("Notes", style) + ruled(count) }
}))

// `used` is how much of the first page is already taken.
#let flow(sections, style, area, used) = {
  let all = bands(sections).map(band => measured(band, style, area.width))
  let arranged(lines) = all.map(band => columns-of(with-lines(band, lines)))
  let pages(lines) = {
    let height = used + arranged(lines).map(band-height).sum(default: 0pt)
    // A break between pages wastes some room.
    if height <= area.height { 1 } else { calc.ceil(height / area.height + 0.15) }
  }
  let lines = (4, 3, 2, 1, 0).find(lines => pages(lines) == pages(0))
  for columns in arranged(lines) {
    let height = band-height(columns)
    block(below: gap, grid(
      columns: (1fr,) * columns.len(), column-gutter: gutter,
      ..columns.map(column => drawn(column, height)),
    ))
  }
  notes(style)
}
