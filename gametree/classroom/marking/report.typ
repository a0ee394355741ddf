// The class report, on one page; report.py prepares its data.
#let title = data.title + " · " + words.report
#set document(title: title)
#set text(size: 9.5pt)

#let section(name) = block(
  width: 100%,
  above: 5mm,
  below: 2.5mm,
  stroke: (bottom: 1pt),
  inset: (bottom: 1.5mm),
  text(size: 11pt, weight: "bold", name),
)

#let bars(rows) = text(size: 8.5pt, grid(
  columns: (44mm, 1fr),
  column-gutter: 2mm,
  row-gutter: 1.6mm,
  align: horizon,
  ..for (label, share, figure) in rows {
    let bar = rect(width: share * 30mm, height: 3.8mm, fill: luma(80))
    (label, stack(dir: ltr, spacing: 1.5mm, bar, strong(figure)))
  },
))

#text(size: 16pt, weight: "bold", title)

#data.overview.join(linebreak())

#strong(data.missing)

#if data.problems != () {
  section(words.sheet_problems)
  text(size: 8pt, list(..data.problems))
}

#block(above: 5mm, grid(
  columns: (1fr, 1fr),
  column-gutter: 8mm,
  section(words.commonest) + if data.mistakes == () { words.no_mistakes } else { bars(data.mistakes) },
  section(words.by_question) + bars(data.questions),
))

#if data.reteach == none {
  section(words.reteach)
  words.nothing_to_reteach
} else {
  section(words.reteach + ": " + data.reteach.heading)
  for line in data.reteach.lines { par(line) }
  // The pictures take whatever room is left, so that there is never a second page.
  let pictures = data.reteach.pictures
  block(height: 1fr, width: 100%, layout(room => for (caption, picture) in pictures {
    let height = room.height / pictures.len() - 9mm
    block(above: 3mm, below: 1mm, strong(caption))
    align(center, drawing(picture, 0.24mm, height: calc.max(height, 10mm)))
  }))
}
