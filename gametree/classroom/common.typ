// Stands before each template. Users' text arrives as JSON strings, so it is never markup.
#let setup = json(bytes(sys.inputs.setup))
#let data = json(bytes(sys.inputs.data))
#let words = setup.words
#let grey = luma(90)
#let hairline = 0.5pt + luma(110)

#set document(date: none)
#set page(paper: setup.paper, margin: (x: 16mm, top: 14mm, bottom: 17mm))
#set text(size: 10.5pt, lang: setup.language, font: (
  // NanumGothic's own α looks like an a, and its signs are thin.
  (name: "DejaVu Serif", covers: regex("[αβ]")),
  (name: "DejaVu Sans", covers: regex("[∞≤≥√−…⁰¹²]")),
  "NanumGothic",
  "DejaVu Sans",
))
#set par(leading: 0.68em, spacing: 0.95em)
#set table(stroke: hairline)

#let small(body) = text(size: 9pt, body)

#let badge(body, fill: black) = box(
  fill: fill,
  stroke: 0.8pt,
  radius: 2pt,
  inset: (x: 3.5pt),
  outset: (y: 2.5pt),
  text(weight: "bold", size: 9.5pt, fill: if fill == black { white } else { black }, body),
)

// A picture at `scale` for each of its units, or smaller if it would not fit.
#let drawing(picture, scale, width: 178mm, height: 200mm) = {
  if picture == none { return }
  let scale = calc.min(scale, width / picture.width, height / picture.height)
  image(bytes(picture.svg), format: "svg", width: picture.width * scale)
}

// Rows of text, with headings along the top and down the left.
#let ruled(rows, height: auto, inset: 4pt) = table(
  columns: (auto,) + (1fr,) * (rows.first().len() - 1),
  rows: rows.map(row => if row.slice(2, -1).all(cell => cell == "") { height } else { auto }),
  align: center + horizon,
  inset: inset,
  fill: (x, y) => if x == 0 or y == 0 { luma(240) },
  ..rows.flatten(),
)

#let footer(left, right) = text(size: 8pt, fill: grey, [#left #h(1fr) #right])
