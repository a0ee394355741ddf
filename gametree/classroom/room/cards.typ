// Sign-in cards to cut apart; for_teacher.py prepares their data. They fit Letter paper too.
#set document(title: words.cards)
#set page(margin: (x: 12mm, top: 12mm, bottom: 28mm))

#let card(student) = grid(
  columns: (1fr, 27mm),
  column-gutter: 4mm,
  align: horizon,
  stack(
    spacing: 2.6mm,
    text(size: 13pt, weight: "bold", student.name),
    text(size: 8pt, words.card_scan),
    text(size: 9.5pt, weight: "bold", font: "DejaVu Sans", data.address),
    text(size: 8pt, words.code + ". " + words.card_keep),
    text(size: 21pt, weight: "bold", font: "DejaVu Sans", student.code),
  ),
  image(bytes(student.square.replace("<svg ", "<svg xmlns=\"http://www.w3.org/2000/svg\" ")), width: 27mm),
)

#grid(
  columns: (1fr, 1fr),
  rows: 42mm,
  inset: 4mm,
  align: horizon,
  stroke: (paint: luma(110), thickness: 0.5pt, dash: "dashed"),
  ..data.cards.map(card),
)
