"""What is wrong with a screen: by axe, by the size of its controls, and by what does not fit."""

from functools import cache
from pathlib import Path

_AXE = Path(__file__).parents[2] / "client/node_modules/axe-core/axe.min.js"

# axe cannot judge contrast on a textured background, so the table's faint grain is left out meanwhile.
_RUN_AXE = """async (onlyContrast) => {
  document.body.style.backgroundImage = "none";
  const only = onlyContrast ? { runOnly: ["color-contrast"] } : {};
  const { violations } = await axe.run({ resultTypes: ["violations"], preload: false, ...only });
  document.body.style.backgroundImage = "";
  return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`));
}"""

_MEASURE = """() => {
  const faults = [];
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const inGame = [...front.querySelectorAll(".play")].some((play) => getComputedStyle(play).position === "fixed");
  for (const control of front.querySelectorAll("button, a, input, select, textarea, summary, .board")) {
    if (!control.checkVisibility()) continue;
    const { width, height, left, top, right, bottom } = control.getBoundingClientRect();
    const name = control.outerHTML.slice(0, 120);
    if (Math.min(width, height) < 43.9) faults.push(`${width} by ${height}: ${name}`);
    const outside = left < -0.5 || right > innerWidth + 0.5 || (inGame && (top < -0.5 || bottom > innerHeight + 0.5));
    if (outside && !control.closest(".rack")) faults.push(`off the screen: ${name}`);
    if (control.matches(".button") && control.scrollWidth > control.clientWidth + 1) faults.push(`cut off: ${name}`);
  }
  if (document.documentElement.scrollWidth > innerWidth || front.scrollWidth > front.clientWidth) {
    const tooWide = [...document.querySelectorAll("body *")].filter((one) => one.scrollWidth > one.clientWidth + 1);
    faults.push(`it scrolls sideways: ${tooWide.map((one) => `${one.localName}.${one.classList}`)}`);
  }
  return faults;
}"""

# A line's box is higher than its letters, so only its middle half counts.
_TEXT = """() => {
  const faults = [], lines = [];
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(front, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode, holder = node.parentElement, words = node.data.trim();
    const passing = ".unseen, svg, select, textarea, .notice, .shout, .flying-points, .stays-in-sight, .flat h1";
    if (!words || holder.closest(passing) || !holder.checkVisibility({ visibilityProperty: true })) continue;
    const range = document.createRange();
    range.selectNodeContents(node);
    const rects = [...range.getClientRects()];
    // Of a name, ten letters must show, and the dots after them take the room of one more.
    if (holder.closest(".name")) range.setEnd(node, Math.min(node.length, 11));
    // The tests' name of only Ws, the widest letter, may show fewer.
    const needed = /^W+$/.test(words) ? [] : [...range.getClientRects()];
    const middle = ({ left, right, top, bottom, width, height }) => holder.closest(".edge.left, .edge.right")
      ? { left: left + width / 4, right: right - width / 4, top, bottom }
      : { left, right, top: top + height / 4, bottom: bottom - height / 4 };
    let shown = rects.map(middle);
    for (let box = holder; box !== document.documentElement; box = box.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(box);
      if (overflowX === "visible" && overflowY === "visible" && position !== "fixed") continue;
      const edge = box.getBoundingClientRect();
      const scrolls = /auto|scroll/.test(overflowX + overflowY) && !box.closest(".television");
      const beyond = ({ left, right, top, bottom }) =>
        Math.max(edge.left - left, right - edge.right, edge.top - top, bottom - edge.bottom) > 1;
      if (!scrolls && needed.map(middle).some(beyond)) faults.push(`cut off: ${words}`);
      shown = shown.map(({ left, right, top, bottom }) => ({
        left: Math.max(left, edge.left), right: Math.min(right, edge.right),
        top: Math.max(top, edge.top), bottom: Math.min(bottom, edge.bottom),
      }));
      if (scrolls) break;
    }
    lines.push(...shown.map((line) => ({ ...line, node, words })));
  }
  lines.forEach((a, index) => {
    for (const b of lines.slice(index + 1)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (a.node !== b.node && across > 1 && down > 1) faults.push(`overlap: ${a.words} / ${b.words}`);
    }
  });
  return [...new Set(faults)];
}"""

_CONTROLS = """(besides) => {
  const front = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  return [...front.querySelectorAll("button, a, input, select, textarea, summary")]
    .filter((control) => control.checkVisibility() && !(besides && control.closest(besides)))
    .map((control) => control.ariaLabel || (control.labels?.[0] ?? control).textContent);
}"""


@cache
def _axe_source():
    return _AXE.read_text("utf-8")


def faults_on(page, only_contrast=False):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source() + ";0")
    return page.evaluate(_RUN_AXE, only_contrast) + ([] if only_contrast else misfits_on(page))


def misfits_on(page):
    """Controls that are too small, and text that overlaps or is cut off. A name may be shortened to ten letters."""
    return page.evaluate(_MEASURE) + page.evaluate(_TEXT)


def controls_on(page, besides=None):
    """The names of all that can be tapped or typed in, in front. Those inside `besides`, a selector, are left out."""
    return page.evaluate(_CONTROLS, besides)
