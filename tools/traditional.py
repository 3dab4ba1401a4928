"""Drafts the Traditional Chinese of the engine's new messages from their Simplified Chinese, with OpenCC.

    python -m tools.traditional

What is already in `locale/zh_Hant` stays as it is, so a draft can be corrected there.
"""

import opencc
import polib

from kithway.language import ENGINE_LOCALE

HEADER = {"Language": "zh_Hant", "Content-Type": "text/plain; charset=UTF-8"}

CORRECTIONS = {
    "回覆法力": "回復法力", "回覆生命": "回復生命", "手柄": "手把", "賬": "帳", "“": "「", "”": "」",
    "游客": "訪客", "遊客": "訪客", "保存於": "儲存於", "全屏": "全螢幕", "許可權": "權限",
    "訪客退出": "訪客登出", "雲存檔": "雲端存檔", "丟失": "遺失", "地址": "位址", "聲音裝置": "音訊裝置",
    "連線不上": "連不上", "正在連線伺服器": "正在連線到伺服器", "身份": "身分", "退出登入": "登出",
}  # fmt: skip
"""Where OpenCC picks the wrong word for a game, or leaves one that Taiwan does not use."""


def draft(converter: opencc.OpenCC, simplified: str) -> str:
    text = converter.convert(simplified)
    for wrong, right in CORRECTIONS.items():
        text = text.replace(wrong, right)
    return text


def main() -> None:
    converter, folder = opencc.OpenCC("s2twp"), ENGINE_LOCALE / "zh_Hant"
    folder.mkdir(exist_ok=True)
    kept = {entry.msgid: entry.msgstr for path in folder.glob("*.po") for entry in polib.pofile(str(path))}
    for path in folder.glob("*.po"):
        path.unlink()
    for source in sorted((ENGINE_LOCALE / "zh").glob("*.po")):
        catalogue = polib.POFile(wrapwidth=0)
        catalogue.metadata = HEADER
        for entry in polib.pofile(str(source)):
            if entry.msgid not in kept:
                print(f"{entry.msgid}\n    {kept.setdefault(entry.msgid, draft(converter, entry.msgstr))}")
            catalogue.append(polib.POEntry(msgid=entry.msgid, msgstr=kept[entry.msgid]))
        (folder / source.name).write_text(str(catalogue).removeprefix("#\n"), encoding="utf-8", newline="\n")


if __name__ == "__main__":
    main()
