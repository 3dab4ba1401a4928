// The dialog in which a player downloads their saves as files, and uploads them again.

import { button, say } from "./messages.js";

const [dialog, list, outcome, upload] = ["saves", "slots", "saves-outcome", "upload"].map((id) =>
  document.getElementById(id),
);
const MOST_BYTES = 64 * 1024 * 1024;

export function offerFile(name, content) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: "application/json" }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

/** `files` is the `SaveFiles` of `transfer.py`. */
export function openSaves(files) {
  const show = (message) => {
    outcome.textContent = message;
    const rows = JSON.parse(files.listed()).map(({ text, name, content }) => {
      const row = document.createElement("li");
      row.append(
        text,
        button(say("downloadSave"), () => offerFile(name, content)),
      );
      return row;
    });
    list.replaceChildren(...rows);
  };
  document.getElementById("choose-file").onclick = () => upload.click();
  upload.onchange = async () => {
    const [file] = upload.files;
    if (file) show(files.add(new Uint8Array(await file.slice(0, MOST_BYTES + 1).arrayBuffer())));
    upload.value = "";
  };
  show("");
  if (!dialog.open) dialog.showModal();
}
