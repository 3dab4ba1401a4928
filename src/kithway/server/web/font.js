// The game's font is 19 MB, so only a system that cannot draw Chinese by itself fetches it.

export async function lendFontIfNeeded() {
  const pen = document.createElement("canvas").getContext("2d");
  pen.font = "100px sans-serif";
  // A Chinese character is one em wide, and the box that stands for a missing one is not.
  if (Math.round(pen.measureText("中").width) === 100) return;
  const font = new FontFace("Lent", "url(art/font)");
  document.fonts.add(await font.load());
  // It becomes the first font only now. As a late fallback, Chromium would keep the boxes that it has drawn.
  document.documentElement.style.setProperty("--chinese", font.family);
}
