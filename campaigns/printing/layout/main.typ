// The packet: the GM's screen, then each character's sheet, sums and secrets.
#import "trims.typ": styled
#import "pages.typ": gm-screen, secrets, sheet, sums

#let packet = json("packet.json")
#let margin = (x: 14mm, top: 13mm, bottom: 17mm)

#set document(title: packet.title)
#set page(paper: packet.paper, margin: margin, footer-descent: 2mm)
#set text(size: 9.5pt, lang: "en", hyphenate: false, ligatures: false, overhang: false)
#set par(leading: 0.5em, spacing: 0.7em, linebreaks: "simple")
#set block(spacing: 0pt)
// Headings are there to be bookmarks.
#show heading: it => it.body

#let fresh-paper = pagebreak(weak: true, to: if packet.double_sided { "odd" })
#let warning = packet.warning

#if packet.screen != none {
  gm-screen(packet.screen, styled(packet.screen.look))
}
#for (number, character) in packet.characters.enumerate() {
  let style = styled(character.look)
  if number > 0 or packet.screen != none { fresh-paper }
  sheet(character, style, margin, if number == 0 { warning } else { "" })
  if character.sums != () { sums(character, style) }
  if character.secrets != () {
    fresh-paper
    secrets(character, style)
  }
}
