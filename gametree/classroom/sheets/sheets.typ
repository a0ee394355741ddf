// The worksheets; handout.py prepares their data.
#set document(title: data.title)
#set par(justify: setup.language == "ko") // as Korean textbooks are set

#let blank(width) = box(width: width, height: 3mm, stroke: (bottom: 0.6pt), baseline: 2pt)

#let lines(count) = block(above: 1mm, grid(
  columns: (1fr,),
  rows: (8.5mm,) * count,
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

#let activity(item) = {
  par[#badge(words.activity, fill: white) #h(1.5mm) #item.prompt]
  if item.boards > 0 {
    let size = if item.squares == "four" { 52mm } else { 22mm }
    row-of(item.boards, {
      board(item.squares, size)
      if item.caption != "" { block(above: 3mm, [#small(item.caption) #blank(9mm)]) }
    })
  }
  if item.table != () { ruled(item.table, height: 9mm) }
}

#let wording(item) = {
  par[#badge(str(item.number)) #h(1.5mm) #item.prompt]
  if item.rules != () { small(list(marker: [·], spacing: 0.7em, ..item.rules)) }
}

#let beside(body, picture) = grid(columns: (1fr, auto), column-gutter: 6mm, body, picture)

#let options(item) = {
  let labels = item.options.map(option => option.label)
  let longest = calc.max(..labels.map(str.len))
  let room = if item.picture == none { 1 } else { 0.5 }
  let count = if longest < 30 * room { 4 } else if longest < 50 * room { 2 } else { 1 }
  pad(left: 2mm, top: 1mm, grid(
    columns: (auto, 1fr) * count,
    column-gutter: 1.5mm,
    row-gutter: 2.8mm,
    ..("①", "②", "③", "④").zip(labels).flatten(),
  ))
}

#let blanks(item) = block(
  above: 5mm,
  item.blanks.map(label => [#label #blank(16mm)]).join(h(8mm)),
)

#let tree(item) = align(center, drawing(item.picture, 0.235mm))

#let spare-boards(item) = {
  let size = if item.rows.len() > 3 { 12.5mm } else { 17mm }
  let one = [#board(item.squares, size) #block(above: 0pt, rect(
      width: size,
      height: 5mm,
      stroke: hairline,
    ))]
  par(small(words.spare_boards))
  stack(spacing: 7mm, ..(1, ..item.rows).map(count => row-of(count, one)))
}

#let working(height) = rect(
  width: 100%,
  height: height,
  radius: 3pt,
  stroke: hairline,
  small(words.working),
)

#let round(item) = {
  let step(number, text) = par[(#number) #text]
  wording(item)
  align(center, drawing(item.picture, 0.19mm, height: 56mm))
  par(small(item.logs))
  step(1, [#item.steps.stop #blank(14mm)])
  working(40mm)
  step(2, item.steps.counts)
  text(size: 9pt, ruled(item.table, height: 8mm))
  step(3, [#item.steps.size #blank(14mm)])
  step(4, [#item.steps.final #blank(14mm)])
}

#let question(item) = {
  let kind = item.kind
  if kind == "choice" and item.picture != none {
    let picture = drawing(item.picture, 0.17mm, width: 78mm, height: 44mm)
    beside(wording(item) + options(item), picture)
  } else if kind == "best_move" and item.blanks.len() == 1 {
    let scale = if item.picture.width > 200 { 0.21mm } else { 0.155mm }
    beside(wording(item) + blanks(item), drawing(item.picture, scale))
  } else if kind == "round" {
    round(item)
  } else {
    wording(item)
    if kind == "text" { lines(5) }
    if kind == "choice" { options(item) }
    if kind == "draw" { spare-boards(item) }
    if kind in ("back_up", "prune", "best_move") { tree(item) }
    if kind == "best_move" { blanks(item) }
    if kind == "prune" and item.table != () { ruled(item.table, height: 8mm) }
    if kind == "order" {
      grid(
        columns: (1fr, auto, 1fr),
        align: center + horizon,
        drawing(item.picture, 1mm, width: 80mm), [→], drawing(item.empty, 1mm, width: 86mm),
      )
    }
  }
}

#let opening(number, stage) = {
  block(width: 100%, stroke: (bottom: 1.2pt), inset: (bottom: 1.8mm), below: 2.5mm, text(
    size: 12.5pt,
    weight: "bold",
    [#numbering("I.", number) #stage.heading],
  ))
  for paragraph in stage.intro { par(paragraph) }
  if stage.steps != () {
    block(width: 100%, stroke: hairline, radius: 3pt, inset: 2.5mm, text(
      size: 9pt,
      enum(spacing: 0.65em, ..stage.steps),
    ))
  }
}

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
      inset: (x: 2mm, y: 2.4mm),
      fill: (x, y) => if x == 0 { luma(240) },
      ..cell(words.id, sheet.id),
      ..cell(words.name, sheet.name),
    ),
  )
  block(width: 100%, fill: luma(240), radius: 3pt, inset: 2.5mm, text(size: 9pt, grid(
    columns: (auto, 1fr),
    column-gutter: 4mm,
    strong(words.aims), list(spacing: 0.65em, ..aims),
  )))
}

// What fits in the rest of the last page; neither is worth a page of its own.
#let ending(aims, height) = {
  let needed = 8mm * (aims.len() + 1)
  if height > needed {
    text(size: 9pt, table(
      columns: (1fr, 19mm, 19mm, 19mm),
      rows: 8mm,
      align: (x, y) => horizon + if x > 0 { center } else { left },
      fill: (x, y) => if y == 0 { luma(240) },
      strong(words.self_check), ..words.self_check_levels.split("\n"),
      ..aims.map(aim => (aim, [], [], [])).flatten(),
    ))
  }
  if height > needed + 35mm { block(above: 6mm, working(height - needed - 7mm)) }
}

#let worksheet(sheet, title, course, aims, stages) = {
  let label = sheet.label
  set page(footer: context footer([#label · #title], counter(page).display()))
  counter(page).update(1)
  masthead(sheet, title, course, aims)
  for (number, (stage, items)) in stages.zip(sheet.items).enumerate(start: 1) {
    // An explanation may end a page; a line or two must stay with the question after it.
    let is-short = stage.intro.len() == 1 and stage.steps == ()
    block(above: 7mm, breakable: false, sticky: is-short, opening(number, stage))
    for item in items {
      let body = if item.kind == "activity" { activity(item) } else { question(item) }
      block(above: 6mm, width: 100%, breakable: false, body)
    }
  }
  block(above: 6mm, height: 1fr, layout(room => ending(aims, room.height)))
}

#for (index, sheet) in data.sheets.enumerate() {
  if index > 0 { pagebreak(to: "odd") } // a new piece of paper, when both sides are printed
  worksheet(sheet, data.title, data.course, data.aims, data.stages)
}
