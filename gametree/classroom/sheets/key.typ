// The teacher's key; solutions.py prepares its data.
#let title = data.title + " · " + words.key_title
#set document(title: title)
#set text(size: 9pt)
#set page(footer: context footer([#title · #words.key_private], counter(page).display()))
#set table(inset: 4pt, fill: (x, y) => if y == 0 { luma(240) })
#set table.cell(breakable: false)
#show heading: set text(size: 12pt)
#show heading: set block(above: 6mm, below: 3mm)

#let solved(item) = block(breakable: false, above: 3mm, grid(
  columns: (4mm, 88mm, 1fr),
  column-gutter: 1.5mm,
  badge(str(item.number)),
  align(center, drawing(item.picture, 0.125mm, width: 88mm, height: 70mm)),
  text(size: 8pt, {
    set par(leading: 0.55em, spacing: 0.75em)
    for line in item.working { par(line) }
    if item.table != () { text(size: 7pt, ruled(item.table, inset: (x: 1pt, y: 2.5pt))) }
  }),
))

#let brief(item) = grid(
  columns: (5mm, 1fr),
  badge(str(item.number)),
  align(center, {
    drawing(item.picture, 0.13mm, width: 82mm, height: 75mm)
    block(above: 1.5mm, text(size: 8pt, item.working.join(" ")))
  }),
)

#counter(page).update(data.first_page)
#if data.first_page == 1 [
  #text(size: 17pt, weight: "bold", title)

  #data.facts

  #for rule in data.rules { par(rule) }

  = #words.key_rubric
  #table(
    columns: (auto, 27mm, 1fr, 58mm),
    table.header([], words.key_question, words.key_answer, [#words.key_points (#data.total)]),
    ..for question in data.questions {
      let parts = question.rubric.map(part => (part.name, strong(str(part.points))))
      (
        strong(str(question.number)),
        question.title,
        question.answer,
        grid(columns: (1fr, auto), gutter: 2mm, ..parts.flatten()),
      )
    },
  )
  #small(words.key_part_marks)

  #if data.activities != () [
    = #words.key_activities
    #list(..data.activities)
  ]

  #for item in data.shared { v(3mm) + solved(item) }
]

#let own = data.sheets.first().solved
#show: body => if own != () { body }
#pagebreak(weak: true)
= #words.key_table
#text(size: 8.5pt, table(
  columns: (34mm, ..own.map(item => if item.short.len() > 30 { 2fr } else { 1fr }), 13mm),
  align: horizon,
  table.header(
    words.name,
    ..own.map(item => [#strong(str(item.number)) #item.title]),
    words.key_mark,
  ),
  ..for sheet in data.sheets { (strong(sheet.label), ..sheet.solved.map(item => item.short), []) },
))

#pagebreak()
#for sheet in data.sheets {
  block(breakable: false, above: 6mm, {
    block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.5mm), heading(sheet.label))
    if sheet.solved.all(item => item.table == () and item.working.len() < 3) {
      grid(columns: (1fr, 1fr), column-gutter: 4mm, row-gutter: 3mm, ..sheet.solved.map(brief))
    } else {
      for item in sheet.solved { solved(item) }
    }
  })
}
