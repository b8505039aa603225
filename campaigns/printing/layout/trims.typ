// A trim turns a game's accent, font and ornament into a page's frame, headings and boxes.
// Colour only ever decorates: everything reads the same in black and white.

#let ink = luma(10%)
#let faint = luma(33%)
#let rule = 0.4pt + luma(62%)
// Typst carries both, and both have Latin, Greek and Cyrillic.
#let serif = "Libertinus Serif"
#let mono = "DejaVu Sans Mono"

#let frame(inset, ..args) = place(center + horizon, rect(
  width: 100% - 2 * inset, height: 100% - 2 * inset, ..args,
))

// Draws `mark` at each corner of the page, turned to face inwards.
#let corners(inset, mark) = {
  place(top + left, dx: inset, dy: inset, mark)
  place(top + right, dx: -inset, dy: inset, rotate(90deg, mark))
  place(bottom + right, dx: -inset, dy: -inset, rotate(180deg, mark))
  place(bottom + left, dx: inset, dy: -inset, rotate(270deg, mark))
}

#let across(..cells) = grid(
  columns: cells.pos().map(cell => if [#cell].func() == line { 1fr } else { auto }),
  column-gutter: 5pt, align: horizon, ..cells,
)

#let stroked(stroke) = line(length: 100%, stroke: stroke)

#let trims = (
  plain: (accent, ornament, font) => (
    title: words => across(ornament(8pt), words, stroked(0.8pt + accent)),
  ),
  handbill: (accent, ornament, font) => (
    frame: {
      frame(7mm, stroke: 2.2pt + accent)
      frame(8.3mm, stroke: 0.5pt + accent)
      corners(5mm, box(fill: white, inset: 0.6mm, ornament(5mm)))
    },
    title: words => {
      let bar = stroked(1.4pt + accent)
      across(bar, ornament(6.5pt), upper(words), ornament(6.5pt), bar)
    },
    tile: (stroke: 0.9pt + accent, radius: 0pt),
    title-size: 9pt,
  ),
  terminal: (accent, ornament, font) => (
    frame: corners(7mm, curve(
      stroke: 1.6pt + accent, curve.move((0mm, 12mm)), curve.line((0mm, 0mm)), curve.line((12mm, 0mm)),
    )),
    title: words => across(
      text(font: mono, size: 0.85em, ">"),
      upper(text(tracking: 0.08em, words)),
      rect(width: 4pt, height: 7.5pt, fill: accent),
      stroked((paint: accent, thickness: 0.7pt, dash: (3pt, 2pt))),
    ),
    tile: (stroke: (x: 1.1pt + accent), radius: 0pt, fill: accent.lighten(94%)),
    body: (font, mono),
    title-size: 11pt,
  ),
  circuit: (accent, ornament, font) => (
    frame: {
      let (near, cut) = (7.5mm, 13.5mm)
      place(polygon(
        stroke: 0.9pt + accent,
        (cut, near), (100% - near, near), (100% - near, 100% - cut),
        (100% - cut, 100% - near), (near, 100% - near), (near, cut),
      ))
      place(top + right, dx: -near, dy: near, rect(width: 42mm, height: 1.4mm, fill: accent))
      place(bottom + left, dx: near, dy: -near, rect(width: 42mm, height: 1.4mm, fill: accent))
    },
    title: words => across(
      polygon(fill: accent, (3pt, 0pt), (11pt, 0pt), (8pt, 7pt), (0pt, 7pt)),
      upper(text(tracking: 0.06em, words)),
      stroked(0.7pt + accent),
      circle(radius: 1.6pt, stroke: 0.7pt + accent),
    ),
    tile: (stroke: (left: 2pt + accent, rest: 0.4pt + accent), radius: (bottom-right: 5pt)),
    body: (font, serif),
    size: 8.6pt,
    title-size: 9.5pt,
  ),
  engraved: (accent, ornament, font) => (
    frame: {
      frame(7mm, stroke: 0.8pt + accent, radius: 6mm)
      frame(8.2mm, stroke: 0.3pt + accent, radius: 4.8mm)
      for (edge, dy) in ((top, 4.6mm), (bottom, -4.6mm)) {
        place(edge + center, dy: dy, box(fill: white, inset: (x: 2mm), ornament(6mm)))
      }
    },
    title: words => {
      let (thread, bead) = (stroked(0.4pt + accent), circle(radius: 1.3pt, fill: accent))
      across(thread, bead, upper(text(tracking: 0.14em, words)), bead, thread)
    },
    tile: (stroke: 0.5pt + accent, radius: 8pt),
    tick-radius: 50%,
  ),
  dossier: (accent, ornament, font) => (
    frame: {
      place(left, dx: 10.5mm, line(angle: 90deg, length: 100%, stroke: 0.5pt + accent))
      for dy in (-40mm, 40mm) {
        place(left + horizon, dx: 4.5mm, dy: dy, circle(radius: 2mm, stroke: rule))
      }
    },
    title: words => block(width: 100%, stroke: (bottom: 1pt + accent), block(
      fill: accent, inset: (x: 6pt, y: 3pt), radius: (top: 3pt),
      upper(text(fill: white, tracking: 0.06em, words)),
    )),
    tile: (stroke: 0.5pt + ink, radius: 0pt),
    body: (font, serif),
    values: (mono,),
    size: 9.2pt,
    title-size: 9pt,
  ),
)

#let styled(look) = {
  let accent = rgb(look.accent)
  let ornament(size) = image(look.ornament, width: size, height: size)
  let usual = (
    accent: accent,
    ornament: ornament,
    display: (look.font, serif),
    values: (look.font, serif),
    body: (serif,),
    size: 9.5pt,
    title-size: 10.5pt,
    frame: none,
    tile: (stroke: 0.6pt + accent, radius: 3pt),
    tick-radius: 0.6pt,
  )
  usual + trims.at(look.trim)(accent, ornament, look.font)
}
