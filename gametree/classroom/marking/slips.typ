// Slips to cut apart and give back; report.py prepares their data.
#set document(title: data.title + " · " + words.slips)
#set page(columns: 2, margin: 10mm)
#set columns(gutter: 0pt)
#set text(size: 8.5pt)
#set par(leading: 0.55em)

// NanumGothic's bold full stop passes for a comma.
#let figure(mark) = text(font: "DejaVu Sans", weight: "bold", size: 0.95em, mark)

#for slip in data.slips {
  let scissors = (paint: luma(110), thickness: 0.5pt, dash: "dashed")
  block(width: 100%, breakable: false, spacing: 0pt, inset: 4mm, stroke: scissors, {
    text(size: 8pt, fill: grey, data.title)
    block(above: 2mm, below: 2.5mm, text(size: 11.5pt, weight: "bold", grid(
      columns: (1fr, auto),
      column-gutter: 3mm,
      slip.student, figure(slip.total),
    )))
    for (title, mark, comment) in slip.lines {
      block(width: 100%, spacing: 0pt, inset: (y: 1.4mm), stroke: (top: hairline), {
        grid(columns: (1fr, auto), column-gutter: 3mm, title, figure(mark))
        if comment != "" { block(above: 1.6mm, inset: (left: 3.5mm), text(size: 8pt, comment)) }
      })
    }
  })
}
