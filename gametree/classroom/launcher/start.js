// A JupyterLab and Notebook 7 extension, in the form that their loader expects of a built one.
// It makes a lesson's start button run every cell and leave the page where it is: Jupyter's own
// "Run All Cells" jumps to the end, and from a button it first asks whether to trust the notebook.

const BUTTON = 'button[value="gametree-start"]';
const STYLE = `${BUTTON} { margin: 0 12px 6px 0; padding: 10px 28px; border: 0; border-radius: 8px;
  background: #0b57b8; color: #fff; font: inherit; font-size: 1.3em; font-weight: 700; cursor: pointer; }
${BUTTON}[aria-busy] { opacity: 0.55; cursor: progress; }`;

/** @type {Record<string, Record<string, { get: () => Promise<() => any> }>>} Jupyter's own modules. */
let modules = {};

/**
 * @param {any} panel The notebook in which the button stands.
 * @param {Element} button
 */
async function start(panel, button) {
  button.setAttribute("aria-busy", "true");
  try {
    const [{ get }] = Object.values(modules["@jupyterlab/notebook"]);
    const { NotebookActions } = (await get())();
    const { content, sessionContext } = panel;
    await sessionContext.ready;
    if (sessionContext.hasNoKernel) await sessionContext.changeKernel({ name: "python3" });
    const cells = content.widgets.filter((/** @type {any} */ cell) => cell.model.type === "code");
    await NotebookActions.runCells(content, cells, sessionContext);
  } finally {
    button.removeAttribute("aria-busy");
  }
}

/** @param {any} app */
function activate(app) {
  document.head.append(Object.assign(document.createElement("style"), { textContent: STYLE }));
  /** @param {Event} event */
  function onClick(event) {
    const button = event.target instanceof Element && event.target.closest(BUTTON);
    if (!button) return;
    event.stopImmediatePropagation(); // a double click would open the cell for editing
    const panel = [...app.shell.widgets("main")].find((each) => each.node.contains(button));
    if (panel?.sessionContext && !button.hasAttribute("aria-busy")) start(panel, button);
  }
  for (const kind of ["click", "dblclick"]) addEventListener(kind, onClick, true);
}

Reflect.set(window, "_JUPYTERLAB", {
  ...Reflect.get(window, "_JUPYTERLAB"),
  gametree: {
    init(/** @type {typeof modules} */ shared) {
      modules = shared;
    },
    get: async () => () => ({ __esModule: true, default: { id: "gametree:start", autoStart: true, activate } }),
  },
});
