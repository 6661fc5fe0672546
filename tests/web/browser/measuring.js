// What is wrong with the page as it is laid out now, as a list of sentences. See measuring.py.
(within) => {
  const CONTROLS = "a[href], button, input:not([type=hidden]), select, textarea, summary";
  const SLACK = 1.5;
  const root = document.documentElement;
  const scope = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.querySelector(within);
  const faults = new Set();
  const style = (part) => getComputedStyle(part);
  const lineage = (part) => (part ? [part, ...lineage(part.parentElement)] : []);
  const nameOf = (part) => {
    const words = (part.getAttribute("aria-label") ?? part.textContent).trim().slice(0, 30);
    return `${[part.localName, ...part.classList].join(".")} "${words}"`;
  };
  const fadesOut = (part) => style(part).maskImage !== "none";
  const isShown = (part) =>
    part.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !part.closest("[inert], svg, select *, textarea *") &&
    !lineage(part).some((each) => style(each).clipPath === "inset(50%)" || fadesOut(each));
  const isOpaque = (part) => {
    const { backgroundColor, backgroundImage } = style(part);
    const alpha = Number(backgroundColor.match(/^rgba\(.*, (.*)\)$/)?.[1] ?? 1);
    return alpha > 0.5 || backgroundImage !== "none" || part.matches("img");
  };
  const isPinned = (part) => lineage(part).some((each) => /fixed|sticky/.test(style(each).position));
  const scrolls = (part) => part !== root && /auto|scroll/.test(style(part).overflow);

  // A piece is a run of text or a control. `boxes` are its lines, without the air around letters.
  const pieces = [];
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const part = texts.currentNode.parentElement;
    if (!texts.currentNode.data.trim() || !isShown(part) || part.matches("textarea")) continue;
    if (part.closest(".card")) continue;
    const range = new Range();
    range.selectNodeContents(texts.currentNode);
    const isShortened = style(part).textOverflow === "ellipsis";
    const boxes = () =>
      [...range.getClientRects()]
        .filter((box) => box.width > 1)
        .map(({ left, right, top, bottom, height }) => ({
          left,
          right: isShortened ? Math.min(right, part.getBoundingClientRect().right) : right,
          top: top + height * 0.22,
          bottom: bottom - height * 0.22,
        }));
    pieces.push({ part, boxes, isText: true });
  }
  for (const part of scope.querySelectorAll(`${CONTROLS}, .card[data-card]`)) {
    if (!isShown(part) || part.matches(".held .card, .fan .card")) continue;
    if (style(part).display === "inline") continue;
    // Cards overlap on purpose: what must be seen is the corner with the rank and the suit.
    const corner = ({ left, top, width, height }) => ({
      left: left + width * 0.12,
      right: left + width * 0.24,
      top: top + height * 0.1,
      bottom: top + height * 0.36,
    });
    const whole = () => part.getBoundingClientRect();
    pieces.push({ part, boxes: () => [part.matches(".held, .card") ? corner(whole()) : whole()] });
  }

  const sticksOut = (box, edge, axis) =>
    axis === "X"
      ? box.left < edge.left - SLACK || box.right > edge.right + SLACK
      : box.top < edge.top - SLACK || box.bottom > edge.bottom + SLACK;

  function checkClipping({ part, boxes, isText }) {
    for (const axis of ["X", "Y"]) {
      for (const around of lineage(part).slice(isText ? 0 : 1, -1)) {
        const overflow = style(around)[`overflow${axis}`];
        if (/auto|scroll/.test(overflow)) break;
        const isButton = around.matches("button:not(.held), .button") && style(around).display !== "inline";
        const edge = around.getBoundingClientRect();
        const holdsIn = overflow !== "visible" || (isText && isButton);
        if (holdsIn && boxes().some((box) => sticksOut(box, edge, axis))) {
          faults.add(`${nameOf(part)} does not fit in ${nameOf(around)}`);
        }
        if (style(around).position === "fixed") break;
      }
    }
  }

  function checkOverlaps() {
    // What scrolls or is pinned by itself passes under other things; `checkReach` judges that.
    const laid = pieces.map(({ part, boxes }) => ({
      part,
      boxes: boxes(),
      layer: lineage(part).find((each) => scrolls(each) || /fixed|sticky/.test(style(each).position)),
    }));
    const meet = (a, b) =>
      Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK &&
      Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
    for (const [index, a] of laid.entries()) {
      for (const b of laid.slice(index + 1)) {
        if (a.layer !== b.layer || !a.boxes.some((box) => b.boxes.some((it) => meet(box, it)))) continue;
        if (a.part.contains(b.part) || b.part.contains(a.part)) continue;
        if (a.part.closest("label")?.contains(b.part)) continue;
        faults.add(`${nameOf(a.part)} overlaps ${nameOf(b.part)}`);
      }
    }
  }

  // The middle of its first line must come into sight, uncovered, at some place in the window.
  function checkReach({ part, boxes }) {
    const middle = () => {
      const [box] = boxes();
      return box && [(box.left + box.right) / 2, (box.top + box.bottom) / 2];
    };
    const obstacle = () => {
      const stack = document.elementsFromPoint(...middle());
      const own = stack.findIndex((each) => part.contains(each));
      if (own < 0) return "out of reach";
      const cover = stack.slice(0, own).find((each) => !each.contains(part) && isOpaque(each));
      return cover && `covered by ${nameOf(cover)}`;
    };
    if (!middle() || !obstacle()) return;
    for (const share of [0.5, 0.15, 0.85]) {
      for (const around of lineage(part).filter(scrolls)) {
        const { left, top, width, height } = around.getBoundingClientRect();
        around.scrollBy(middle()[0] - left - width / 2, middle()[1] - top - height * share);
      }
      if (style(root).overflowY !== "hidden") scrollBy(0, middle()[1] - innerHeight * share);
      if (!obstacle()) return;
    }
    faults.add(`${nameOf(part)} is ${obstacle()}${isPinned(part) ? " (pinned)" : ""}`);
  }

  if (root.scrollWidth > innerWidth) faults.add(`the page is ${root.scrollWidth - innerWidth}px too wide`);
  if (scope.matches("dialog")) {
    for (const part of [scope, ...scope.children]) {
      if (part.scrollWidth > part.clientWidth + SLACK) faults.add(`${nameOf(part)} is too wide`);
    }
  }
  const scrolled = [root, ...document.querySelectorAll("*")]
    .filter((part) => part === root || scrolls(part))
    .map((part) => [part, part.scrollLeft, part.scrollTop]);
  const everythingIsHit = new CSSStyleSheet();
  everythingIsHit.replaceSync("* { pointer-events: auto !important; scroll-behavior: auto !important }");
  document.adoptedStyleSheets.push(everythingIsHit);
  pieces.forEach(checkClipping);
  checkOverlaps();
  pieces.forEach(checkReach);
  document.adoptedStyleSheets.pop();
  for (const [part, left, top] of scrolled) part.scrollTo(left, top);
  return [...faults];
}
