// The kinds of page in a packet.
#import "trims.typ": faint, ink, rule
#import "parts.typ": caption, section, title, typed, value
#import "flow.typ": flow, gap, notes

#let portrait-side = 29mm

#let paper(style, footer, body) = {
  let numbered = context grid(
    columns: (1fr, auto), gutter: 6mm, footer, counter(page).display(),
  )
  set text(font: style.body, size: style.size, fill: ink)
  set page(background: style.frame, footer: text(size: 7pt, fill: faint, numbered))
  body
}

#let footer(character) = {
  (character.name, character.game, character.edition, character.stamp)
    .filter(words => words != "").map(typed).join("  ·  ")
}

#let stamp(words) = box(
  stroke: 1pt + ink, inset: (x: 4pt, y: 2.5pt), radius: 1.5pt,
  text(size: 7.5pt, weight: "bold", tracking: 0.08em, upper(words)),
)

#let fact(it) = box(inset: (y: 1.5pt), {
  caption(it.label) + h(4pt)
  if it.text == "" { box(width: 22mm, height: 9pt, stroke: (bottom: rule)) } else { typed(it.text) }
})

#let nameplate(it, style, mark: "", level: 1) = {
  let letters = it.name.clusters().len()
  let size = if letters > 44 { 14pt } else if letters > 24 { 19pt } else { 26pt }
  grid(
    columns: (auto, 1fr, auto), column-gutter: 5pt, align: horizon,
    (style.ornament)(13pt),
    text(font: style.display, weight: "bold", size: 9.5pt, tracking: 0.1em, fill: style.accent, upper(it.game)),
    if mark != "" { stamp(mark) },
  )
  block(above: 7pt, below: 8pt, width: 100%, if it.name == "" {
    block(width: 100%, height: 10mm, stroke: (bottom: 0.6pt + ink), align(bottom, pad(bottom: 3pt, caption("Name"))))
  } else {
    set par(leading: 0.35em)
    show heading: set text(font: style.display, size: size)
    heading(level: level, typed(it.name))
  })
  if it.tagline != "" { block(below: 6pt, text(size: 1.1em, style: "italic", typed(it.tagline))) }
}

#let portrait(character, style) = block(
  width: portrait-side, height: portrait-side, clip: true, ..style.tile, stroke: 1pt + style.accent,
  if character.portrait != none {
    image(character.portrait, width: 100%, height: 100%, fit: "cover", alt: "Portrait")
  } else {
    align(center + bottom, pad(3pt, caption("Portrait")))
  },
)

#let masthead(character, style, warning) = block(width: 100%, inset: (bottom: gap + 1pt), {
  grid(
    columns: (1fr, auto), gutter: 5mm,
    {
      nameplate(character, style, mark: character.stamp)
      par(leading: 2pt, character.facts.map(fact).join(h(9pt) + " "))
    },
    portrait(character, style),
  )
  if warning != "" { block(above: 5pt, text(size: 7.5pt, fill: faint, warning)) }
})

#let sheet(character, style, margin, warning) = paper(style, footer(character), {
  counter(page).update(1)
  let top = masthead(character, style, warning)
  top
  context {
    let area = (width: page.width - 2 * margin.x, height: page.height - margin.top - margin.bottom)
    flow(character.sections, style, area, measure(top, width: area.width).height)
  }
})

#let worked(it, style) = block(below: 7pt, breakable: it.terms.len() > 12, {
  block(sticky: true, width: 100%, inset: (bottom: 2.5pt), below: 1pt, stroke: (bottom: rule), {
    strong(typed(it.label)) + h(1fr) + value(it.text, style, 9pt)
  })
  set text(size: 0.86em)
  grid(columns: (1fr, auto), column-gutter: 4pt, inset: (y: 1.8pt), align: (left, right), ..it.terms.flatten().map(typed))
})

#let sums(character, style) = paper(style, footer(character), {
  nameplate((game: character.game, name: "The sums", tagline: character.name), style, level: 2)
  v(4pt)
  columns(3, gutter: 6mm, for it in character.sums { worked(it, style) })
})

#let secrets(character, style) = {
  let warning = character.gm + "’s eyes only"
  paper(style, footer(character) + "  ·  " + warning, {
    let plate = (game: character.game, name: "Secrets", tagline: character.name)
    nameplate(plate, style, mark: warning, level: 2)
    for it in character.secrets { block(above: gap, width: 100%, section(it, style, true)) }
  })
}

#let party-table(screen, style, size, details) = {
  set text(size: size)
  let name(row) = {
    strong(typed(row.name))
    if details { linebreak() + text(size: 0.8em, fill: faint, typed(row.detail)) }
  }
  grid(
    columns: (calc.max(3, screen.columns.len() / 2.5) * 1fr,) + (1fr,) * screen.columns.len(),
    inset: (x: 2pt, y: if details { 0.55em } else { 0.3em }),
    align: (x, _) => horizon + if x == 0 { left } else { center },
    stroke: (_, y) => (bottom: if y == 0 { 1pt + style.accent } else { rule }),
    grid.header(..("Character", ..screen.columns).map(words => text(size: 7pt, hyphenate: true, words))),
    ..screen.rows.map(row => (name(row), row.values.map(words => value(words, style, 1.15 * size)))).flatten(),
  )
}

#let gm-screen(screen, style) = paper(style, typed(screen.tagline), {
  nameplate(screen, style)
  let count = screen.rows.len()
  let size = if count <= 12 { 11pt } else if count <= 36 { 9pt } else { 7pt }
  block(above: gap, below: 2 * gap, party-table(screen, style, size, count <= 16))
  notes(style)
})
