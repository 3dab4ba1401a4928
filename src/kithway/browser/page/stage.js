// Where the canvas lies on the page, and full screen.

export const screen = document.getElementById("screen");
const stage = document.getElementById("stage");

/** As large as it fits. A pixel of pixel art covers a whole number of the display's, if that wastes little room. */
function fit() {
  const { pixelZoom } = kithway.manifest;
  let scale = Math.min(innerWidth / screen.width, innerHeight / screen.height);
  const dotsAPixel = scale * pixelZoom * devicePixelRatio;
  const isWhole = Math.floor(dotsAPixel + 1e-6) >= Math.max(1, 0.8 * dotsAPixel);
  if (isWhole) scale *= Math.floor(dotsAPixel + 1e-6) / dotsAPixel;
  const [width, height] = [screen.width * scale, screen.height * scale];
  const isExact = isWhole && Math.floor(dotsAPixel + 1e-6) % pixelZoom === 0;
  screen.style.imageRendering = isExact ? "pixelated" : "auto";
  Object.assign(stage.style, {
    width: `${width}px`,
    height: `${height}px`,
    left: `${Math.round((innerWidth - width) / 2)}px`,
    top: `${Math.round((innerHeight - height) / 2)}px`,
  });
}

addEventListener("resize", fit);
fit();

export function onCanvas({ clientX, clientY }) {
  const { left, top, width, height } = screen.getBoundingClientRect();
  return [
    Math.floor(((clientX - left) * screen.width) / width),
    Math.floor(((clientY - top) * screen.height) / height),
  ];
}

/** A browser may refuse: it needs a recent press, and an iframe needs its page's leave. */
export async function setFullScreen(isWanted) {
  if (isWanted === Boolean(document.fullscreenElement)) return;
  try {
    await (isWanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
    if (isWanted) await window.screen.orientation.lock("landscape");
  } catch {
    document.dispatchEvent(new Event("fullscreenchange")); // So that the game's setting follows what is so.
  }
}
