// @ts-nocheck
// How the widgets that share a student's answers keep one another up to date.

const NEWS = "gametree-answers";

// `id` is the question whose answer was saved; null means that the student has changed.
export function announce(root, id) {
  window.dispatchEvent(new CustomEvent(NEWS, { detail: { root, id } }));
}

export function followNews(root, concerns, reload) {
  let isStale = false;
  function refresh() {
    // Jupyter takes cells out of the page while they are far out of sight.
    isStale = !root.isConnected;
    if (!isStale) reload();
  }
  window.addEventListener(NEWS, ({ detail }) => {
    if (detail.root !== root && (detail.id === null || concerns(detail.id))) refresh();
  });
  window.addEventListener("focus", refresh); // the same lesson may be open in another tab
  new IntersectionObserver(() => isStale && refresh()).observe(root);
}

export function studentText(student) {
  return `${student.id} ${student.name}`.trim();
}
