// @ts-nocheck
// The controls that hold an answer's fields, and the pieces that several kinds of question share.
import { h, svg } from "gametree/widgets/shared/dom.js";

let groups = 0;

export class Fields {
  // onChange() is called after the student changes `answer`.
  constructor(onChange) {
    this.onChange = onChange;
    this.painters = [];
    this.show({});
  }

  // `wrong` is the field to point at. A locked answer, such as the solution, cannot be changed.
  show(answer, { wrong = null, locked = false } = {}) {
    Object.assign(this, { answer, wrong, locked });
    this.painters.forEach((paint) => paint());
  }

  onPaint(paint) {
    this.painters.push(paint);
  }

  get(field) {
    return this.answer[field] ?? "";
  }

  // changes: { field: text }; an empty text clears its field.
  set(changes) {
    if (this.locked) return this.show(this.answer, { locked: true });
    for (const [field, text] of Object.entries(changes)) {
      if (text) this.answer[field] = text;
      else delete this.answer[field];
    }
    this.show(this.answer);
    this.onChange();
  }

  // Whether nothing is left to fill in, going by the controls alone: a worksheet has no answers.
  isFilledIn(work) {
    const boxes = [...work.querySelectorAll(":is(.gt-box, textarea):not([data-optional], [hidden] *)")];
    const isChosen = (group) => group.querySelector(":checked");
    const groups = [...work.querySelectorAll("[role=radiogroup]")];
    const isBegun = Object.values(this.answer).some((text) => text.trim());
    return isBegun && boxes.every((box) => box.value.trim()) && groups.every(isChosen) && !work.querySelector("[data-unfinished]");
  }

  paintControl(control, field) {
    if (control.value !== this.get(field)) control.value = this.get(field);
    control.readOnly = this.locked;
    control.setAttribute("aria-invalid", String(this.wrong === field));
  }

  bind(control, field, label) {
    control.dataset.field = field;
    control.setAttribute("aria-label", label);
    this.onPaint(() => this.paintControl(control, field));
    return control;
  }

  // A box for a number. No keyboard has ≤ and ≥, so < and > become them.
  looseBox(field, attributes = {}) {
    const oninput = (event) => {
      const typed = box.value;
      const text = event.isComposing ? typed : typed.replace(/^[<≤]=?/, "≤").replace(/^[>≥]=?/, "≥");
      this.set({ [field]: text });
    };
    const plain = { autocomplete: "off", autocapitalize: "off", spellcheck: "false", maxlength: 24 };
    const box = h("input", { class: "gt-box", "data-field": field, oninput, ...plain, ...attributes });
    return box;
  }

  box(field, label, attributes = {}) {
    return this.bind(this.looseBox(field, attributes), field, label);
  }

  // options: [{ value, label }]
  radios(field, label, options, extraClass = "") {
    const name = `gt-${Date.now()}-${groups++}-${Math.random()}`;
    const choices = options.map((option) => {
      const onchange = () => this.set({ [field]: option.value });
      const input = h("input", { type: "radio", name, value: option.value, onchange });
      const choice = h("label", { class: "gt-option" }, input, h("span", {}, option.label));
      this.onPaint(() => {
        input.checked = this.get(field) === option.value;
        choice.classList.toggle("is-wrong", input.checked && this.wrong === field);
      });
      return choice;
    });
    return h("div", { role: "radiogroup", "aria-label": label, class: `gt-options ${extraClass}` }, choices);
  }
}

export function stillPicture({ body, width, height, description }) {
  const size = { width, height, viewBox: `0 0 ${width} ${height}` };
  const picture = svg("svg", { class: "gt-svg gt-still", role: "img", "aria-label": description, ...size });
  picture.innerHTML = body; // made and escaped by Python
  return picture;
}
