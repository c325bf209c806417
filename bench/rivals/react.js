// A React page with one bare board.
import { createElement, useLayoutEffect, useState } from "react";
import { createRoot } from "react-dom/client";

function Board() {
  const [marks, setMarks] = useState(Array(9).fill(""));
  const turn = marks.filter(Boolean).length % 2 ? "o" : "x";
  useLayoutEffect(() => void (window.playable ??= performance.now()), []);
  const cell = (mark, index) => createElement("button", { key: index, onClick: () => setMarks(marks.with(index, mark || turn)) }, mark);
  return createElement("div", null, marks.map(cell));
}

createRoot(document.getElementById("root")).render(createElement(Board));
