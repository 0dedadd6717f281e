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
  const inGame = front.querySelector(".play");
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
    faults.push("it scrolls sideways");
  }
  return faults;
}"""


@cache
def _axe_source():
    return _AXE.read_text("utf-8")


def faults_on(page, only_contrast=False):
    if not page.evaluate("'axe' in window"):
        page.evaluate(_axe_source() + ";0")
    return page.evaluate(_RUN_AXE, only_contrast) + page.evaluate(_MEASURE)
