/**
 * In the page: each piece of text in `scope` that is cut, covered, overprinted or broken within a word. It goes by the boxes
 * of the text's own lines. A name on a player's card is in a text box, which scrolls, and is not looked at.
 */
export function textFaults(scope) {
  const SLACK = 1.5;
  const boxOf = (element) => element.getBoundingClientRect();
  const ancestors = (element) => (element ? [element, ...ancestors(element.parentElement)] : []);
  const isSeen = (element) =>
    element.checkVisibility({ opacityProperty: true, visibilityProperty: true }) && ancestors(element).every((it) => getComputedStyle(it).clipPath !== "inset(50%)");
  const overlap = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > SLACK && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > SLACK;
  const isWithin = (a, b) => a.left > b.left - SLACK && a.right < b.right + SLACK && a.top > b.top - SLACK && a.bottom < b.bottom + SLACK;

  /** A line's box is as high as its typeface, so only its middle counts as ink. */
  const linesOf = (node, start = 0, end = node.length) => {
    const [range, half] = [new Range(), parseFloat(getComputedStyle(node.parentElement).fontSize) * 0.4];
    range.setStart(node, start);
    range.setEnd(node, end);
    const ink = ({ left, right, top, bottom }) => ({ left, right, top: (top + bottom) / 2 - half, bottom: (top + bottom) / 2 + half });
    return [...range.getClientRects()].filter(({ width }) => width > 1).map(ink);
  };

  const roots = [...document.querySelectorAll(scope)].filter(isSeen);
  const texts = roots.flatMap((root) => {
    const [walker, found] = [document.createTreeWalker(root, NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) found.push(walker.currentNode);
    return found.filter((node) => node.data.trim() && isSeen(node.parentElement) && !node.parentElement.closest("#moves, #lines, select"));
  });
  const lines = new Map(texts.map((node) => [node, linesOf(node)]));
  const isOnBoardScreen = !roots.some((root) => root.matches(":popover-open, .screen"));
  const solids = isOnBoardScreen ? [...document.querySelectorAll("#stage, #invitation, #tabs, .player, #row button, #notes button, #entry > *")].filter(isSeen) : [];
  const view = { left: 0, right: innerWidth, top: 0, bottom: roots.some((root) => root.matches(".screen")) ? Infinity : innerHeight };
  const holds = (element) => element.matches("button, label, #error, #advice") || getComputedStyle(element).overflowY !== "visible";

  const faultOf = (node) => {
    const [own, around] = [lines.get(node), ancestors(node.parentElement)];
    const meets = (box) => own.some((line) => overlap(line, box));
    const isBroken = ({ 0: word, index }) => new Set(linesOf(node, index, index + word.length).map(({ top }) => Math.round(top))).size > 1;
    if (![view, ...around.filter(holds).map(boxOf)].every((box) => own.every((line) => isWithin(line, box)))) return "is cut";
    if (solids.some((solid) => !around.includes(solid) && meets(boxOf(solid)))) return "is covered";
    if (texts.some((other) => other !== node && lines.get(other).some(meets))) return "is overprinted";
    if ([...node.data.matchAll(/(?<!\p{L})\p{Script=Latin}{2,20}(?!\p{L})/gu)].some(isBroken)) return "is broken within a word";
    return parseFloat(getComputedStyle(node.parentElement).fontSize) < 11 && "is tiny";
  };

  /** A selector's text has no boxes to ask for, so it is laid out once more beside it. */
  const isCutSelector = (select) => {
    const style = getComputedStyle(select);
    const copy = Object.assign(document.createElement("div"), { textContent: select.selectedOptions[0]?.text });
    const width = select.clientWidth - parseFloat(style.paddingLeft) - parseFloat(style.paddingRight);
    Object.assign(copy.style, { position: "fixed", width: `${width}px`, font: style.font, overflowWrap: "normal" });
    document.body.append(copy);
    const isCut = copy.scrollWidth > width + SLACK || copy.offsetHeight > select.clientHeight;
    copy.remove();
    return isCut;
  };

  const selectors = roots.flatMap((root) => [...root.querySelectorAll("select")]).filter(isSeen);
  return [
    ...texts.flatMap((node) => (faultOf(node) ? [`“${node.data.slice(0, 40)}” ${faultOf(node)}`] : [])),
    ...selectors.filter(isCutSelector).map((select) => `“${select.selectedOptions[0].text}” is cut`),
    ...roots.filter((root) => root.matches(":popover-open") && root.scrollHeight > root.clientHeight + 1).map(({ id }) => `#${id} scrolls`),
  ];
}
