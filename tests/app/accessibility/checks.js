// What `checks.py` asks of a page. Each check returns its faults as sentences.
window.checks = (() => {
  const CONTROLS = "a[href], button, input, select, textarea, summary, [tabindex], [onclick], [role=button], [role=link]";
  // A heading or a message that the page moves the focus to is not a control.
  const NOT_CONTROLS = ":disabled, :is(main, section, div, p, h1, h2)[tabindex='-1']:not([onclick], [role=button], [role=link])";
  const named = (element) => element.outerHTML.replace(/\s+/g, " ").slice(0, 120);
  const shown = (element) => element.checkVisibility({ visibilityProperty: true });
  const all = (selector) => [...document.querySelectorAll(selector)].filter(shown);
  // Tab visits one of a set of radio buttons or tabs, and the arrow keys visit the rest.
  const stopOf = (control) =>
    control.type === "radio" ? document.getElementsByName(control.name)[0] : control.closest("[role=tablist]") ?? control;
  let controls, stops;

  function unfold() {
    for (const fold of document.querySelectorAll("details")) fold.open = true;
  }

  async function violations(options) {
    const found = await axe.run({ ...options, resultTypes: ["violations"], preload: false, selectors: false });
    return found.violations.map(({ id, nodes }) => `${id}, ${nodes.length} times: ${nodes[0].html.slice(0, 160)} ${nodes[0].failureSummary}`);
  }

  function sidewaysScrolling() {
    const faults = [], page = document.documentElement;
    if (!document.querySelector("meta[name=viewport]")?.content.includes("width=device-width")) {
      faults.push("a phone would shrink the page");
    }
    const tooWide = all("body, body *").filter((each) => each.clientWidth > 1 && each.scrollWidth > each.clientWidth + 1);
    if (page.scrollWidth > page.clientWidth) {
      const spilling = tooWide.filter((each) => getComputedStyle(each).overflowX === "visible");
      const cause = spilling.findLast((each) => each.getBoundingClientRect().left + each.scrollWidth >= page.scrollWidth - 1);
      faults.push(`the page scrolls sideways, to ${page.scrollWidth} pixels: ${named(cause ?? document.body)}`);
    }
    const beyondTheLeft = all("body *").find((each) => each.clientWidth > 1 && each.getBoundingClientRect().left + scrollX < -1);
    if (beyondTheLeft) faults.push(`is cut off: ${named(beyondTheLeft)}`);
    for (const each of tooWide.filter((each) => !each.matches("input, select, textarea"))) {
      const { overflowX: overflow, textOverflow } = getComputedStyle(each);
      if (each.matches("a[href]") && textOverflow === "ellipsis") continue; // the page that it leads to has the rest
      if (["hidden", "clip"].includes(overflow)) faults.push(`is cut off: ${named(each)}`);
      else if (overflow !== "visible" && !each.matches("[role=region][tabindex='0']:is([aria-label], [aria-labelledby])")) {
        faults.push(`scrolls, but is not a labelled region that takes focus: ${named(each)}`);
      }
    }
    return faults;
  }

  function noteFocus() {
    const focused = document.activeElement;
    if (focused === document.body) return;
    const style = getComputedStyle(focused), box = focused.getBoundingClientRect();
    const outlined = style.outlineStyle === "auto" || (style.outlineStyle !== "none" && parseFloat(style.outlineWidth) >= 2);
    const inView = box.width > 1 && box.right > 0 && box.left < innerWidth && box.bottom > 0 && box.top < innerHeight;
    // A date box has several stops, of which the last outlines only its own button.
    stops.set(stopOf(focused), stops.get(stopOf(focused)) || (outlined && inView));
  }

  function startTabbing(menusSeen) {
    const main = document.querySelector("main") ?? document.body;
    controls = [...new Set(all(CONTROLS).filter((each) => !each.matches(NOT_CONTROLS)).map(stopOf))];
    const inMenu = (control) => main.compareDocumentPosition(control) === Node.DOCUMENT_POSITION_PRECEDING;
    const menu = controls.filter(inMenu).map((each) => each.textContent).join();
    const start = menusSeen.includes(menu) ? main : document.body;
    if (start === main) controls = controls.filter((each) => !inMenu(each));
    stops = new Map();
    addEventListener("keydown", noteFocus, true);
    start.tabIndex = -1;
    start.focus();
    start.removeAttribute("tabindex");
    return [controls.length, menu];
  }

  function unreached() {
    noteFocus();
    return controls.filter((each) => !stops.has(each)).length;
  }

  function tabbingFaults() {
    const main = document.querySelector("main"), [first] = stops.keys();
    const faults = controls.filter((each) => !stops.get(each)).map((each) => `${stops.has(each) ? "its focus cannot be seen" : "Tab does not reach"}: ${named(each)}`);
    if (!main) faults.push("the page has no main part");
    else if (first && !main.contains(first) && !(main.id && first.hash === `#${main.id}`)) faults.push("the first stop is not a skip link");
    return faults;
  }

  return { unfold, violations, sidewaysScrolling, startTabbing, unreached, tabbingFaults };
})();
