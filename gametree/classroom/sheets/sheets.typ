// The worksheets; handout.py prepares their data.
#set document(title: data.title)
#set par(justify: setup.language == "ko") // as Korean textbooks are set
#let tight = if data.compact { 0.72 } else { 1 } // of pictures, gaps and lines to write on
#set text(size: if data.compact { 9.5pt } else { 10.5pt })
#set page(margin: (x: 16mm, top: 14mm * tight, bottom: 17mm * calc.sqrt(tight)))

#let blank(width) = box(width: width, height: 3mm, stroke: (bottom: 0.6pt), baseline: 2pt)

#let lines(count) = block(above: 1mm, grid(
  columns: (1fr,),
  rows: (8.5mm * calc.sqrt(tight),) * int(calc.ceil(count * tight)),
  stroke: (bottom: hairline),
))

// A board to play on. The marks that are already there are printed.
#let board(squares, size) = {
  let (columns, rows) = if squares == "four" { (7, 6) } else { (3, 3) }
  let cell = size / columns
  box(width: size, height: rows * cell, stroke: 0.8pt, {
    for x in range(1, columns) {
      place(dx: x * cell, line(angle: 90deg, length: rows * cell, stroke: hairline))
    }
    for y in range(1, rows) { place(dy: y * cell, line(length: size, stroke: hairline)) }
    let pen = cell * 0.08 + luma(70)
    for (index, mark) in squares.clusters().enumerate() {
      place(dx: cell * (calc.rem(index, 3) + 0.2), dy: cell * (calc.quo(index, 3) + 0.2), {
        let side = cell * 0.6
        if mark == "O" { circle(radius: side / 2, stroke: pen) }
        if mark == "X" {
          curve(
            stroke: pen,
            curve.line((side, side)),
            curve.move((side, 0pt)),
            curve.line((0pt, side)),
          )
        }
      })
    }
  })
}

#let row-of(count, body) = grid(columns: (1fr,) * count, align: center, ..(body,) * count)

#let working(height) = rect(
  width: 100%,
  height: height,
  radius: 3pt,
  stroke: hairline,
  small(words.working),
)

// What a question or an activity is made of, by each block's type. Lengths are in millimetres.
#let blocks = (
  lines: it => lines(it.count),
  note: it => par(small(it.text)),
  step: it => par[#it.text #if it.blank { blank(14mm) }],
  working: it => working(if data.compact { 18mm } else { 40mm }),
  blanks: it => block(above: 5mm, it.labels.map(label => [#label #blank(16mm)]).join(h(8mm))),
  picture: it => align(center, drawing(
    it.picture,
    it.at("scale", default: 0.235) * tight * 1mm,
    height: it.at("height", default: 200) * 1mm,
  )),
  beside: it => none, // `item` puts this picture to the right of everything else
  pair: it => grid(
    columns: (1fr, auto, 1fr),
    align: center + horizon,
    drawing(it.before, 1mm, width: 80mm), [→], drawing(it.after, 1mm, width: 86mm),
  ),
  table: it => if it.rows != () {
    set text(size: it.at("size", default: 10.5) * 1pt)
    ruled(it.rows, height: it.at("height", default: 8) * tight * 1mm)
  },
  options: it => {
    let longest = calc.max(..it.labels.map(((_, label)) => label.len())) / it.room
    let count = if longest < 30 { 4 } else if longest < 50 { 2 } else { 1 }
    let cells = it.labels.flatten()
    pad(left: 2mm, top: 1mm, grid(columns: (auto, 1fr) * count, gutter: 2.8mm, column-gutter: 1.5mm, ..cells))
  },
  // Boards to play on, in one row.
  games: it => row-of(it.count, {
    board(it.squares, if it.squares == "four" { calc.min(52mm, 165mm / it.count) } else { 22mm })
    if it.caption != "" { block(above: 3mm, [#small(it.caption) #blank(9mm)]) }
  }),
  // Boards to make a tree of, each over a box for its score.
  boards: it => {
    let size = if it.counts.len() > 3 { 12.5mm } else { 17mm }
    let score = block(above: 0pt, rect(width: size, height: 5mm, stroke: hairline))
    stack(spacing: 7mm, ..(1, ..it.counts).map(n => row-of(n, [#board(it.squares, size) #score])))
  },
)

#let item(it) = {
  let sign = if it.number == none { badge(words.activity, fill: white) } else { badge(str(it.number)) }
  let body = {
    par[#sign #h(1.5mm) #it.prompt #box(strong(it.at("points", default: "")))]
    if it.rules != () { small(list(marker: [·], spacing: 0.7em, ..it.rules)) }
    for part in it.blocks { blocks.at(part.type)(part) }
  }
  let beside = it.blocks.find(part => part.type == "beside")
  if beside == none { return body }
  let picture = drawing(beside.picture, beside.scale * tight * 1mm, width: 78mm, height: 52mm)
  grid(columns: (1fr, auto), column-gutter: 6mm, body, picture)
}

#let opening(number, stage) = {
  if stage.heading != "" { block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.8mm), below: 2.5mm, text(
    size: 12.5pt,
    weight: "bold",
    [#numbering("I.", number) #stage.heading],
  )) }
  for paragraph in stage.intro { par(paragraph) }
  if stage.steps != () {
    block(width: 100%, stroke: hairline, radius: 3pt, inset: 2.5mm, text(
      size: 9pt,
      enum(spacing: 0.65em, ..stage.steps),
    ))
  }
}

#let example(stage) = block(width: 100%, breakable: false, stroke: hairline, radius: 3pt, inset: 2.5mm, grid(
  columns: (1fr, auto),
  column-gutter: 4mm,
  text(size: 9.5pt, {
    par[#badge(words.example, fill: white) #h(1.5mm) #stage.lines.first()]
    list(marker: [·], spacing: 0.7em, ..stage.lines.slice(1))
  }),
  if stage.picture != none { drawing(stage.picture, 0.19mm, width: 92mm, height: 62mm) },
))

#let masthead(sheet, title, course, aims) = {
  let cell(label, value) = (small(label), text(weight: "bold", value))
  grid(
    columns: (1fr, 76mm),
    column-gutter: 4mm,
    align: horizon,
    [#small(course) #h(3mm) #strong(sheet.version) #block(above: 2.5mm, text(
        size: 16pt,
        weight: "bold",
        title,
      ))],
    table(
      columns: (auto, 1fr),
      inset: (x: 2mm, y: 2.4mm * tight),
      fill: (x, y) => if x == 0 { luma(240) },
      ..if sheet.group != "" { cell(words.group, sheet.group) },
      ..cell(words.id, sheet.id),
      ..cell(words.name, sheet.name),
    ),
  )
  if aims != () { block(width: 100%, fill: luma(240), radius: 3pt, inset: 2.5mm, text(size: 9pt, grid(
    columns: (auto, 1fr),
    column-gutter: 4mm,
    strong(words.aims), list(spacing: 0.65em, ..aims),
  ))) }
}

// What fits in the rest of the last page; neither is worth a page of its own.
#let ending(aims, height) = {
  let needed = 8mm * (aims.len() + 1)
  if aims != () and height > needed {
    text(size: 9pt, table(
      columns: (1fr, 19mm, 19mm, 19mm),
      rows: 8mm,
      align: (x, y) => horizon + if x > 0 { center } else { left },
      fill: (x, y) => if y == 0 { luma(240) },
      strong(words.self_check), ..words.self_check_levels.split("\n"),
      ..aims.map(aim => (aim, [], [], [])).flatten(),
    ))
  }
  if height > needed + 35mm and not data.compact { block(above: 6mm, working(height - needed - 7mm)) }
}

#let worksheet(sheet, title, course, aims, stages) = {
  let label = sheet.label
  set page(footer: context footer([#label · #title], counter(page).display()))
  counter(page).update(1)
  masthead(sheet, title, course, aims)
  let number = 0
  for (stage, items) in stages.zip(sheet.items) {
    if stage.heading != "" { number += 1 }
    // An explanation may end a page; a line or two must stay with the question after it.
    let is-short = stage.intro.len() <= 1 and stage.steps == ()
    block(above: 7mm * tight, breakable: false, sticky: is-short, opening(number, stage))
    if stage.lines != () { example(stage) }
    for each in items { block(above: 6mm * tight, width: 100%, breakable: false, item(each)) }
  }
  block(above: 6mm, height: 1fr, layout(room => ending(aims, room.height)))
}

#for (index, sheet) in data.sheets.enumerate() {
  if index > 0 { pagebreak(to: "odd") } // a new piece of paper, when both sides are printed
  worksheet(sheet, data.title, data.course, data.aims, data.stages)
}
