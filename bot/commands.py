"""Slash commands. Only these exact words are commands: "/etc/hosts was wrong" is an answer."""

_INTENTS = {
    **{name: name for name in ("start", "repeat", "skip", "stop", "help")},
    **{"quit": "stop", "exit": "stop", "next": "skip"},
    **{"开始": "start", "重复": "repeat", "跳过": "skip", "结束": "stop", "停止": "stop", "帮助": "help"},
}
_LANGUAGE_COMMANDS = ("lang", "language", "语言")
_LANGUAGES = {
    **dict.fromkeys(("en", "english", "英文", "英语"), "use_english"),
    **dict.fromkeys(("zh", "cn", "chinese", "中文"), "use_chinese"),
}


def intent_of_command(text: str) -> str | None:
    """An empty message asks for the question again. A Chinese keyboard may give the full-width slash."""
    text = text.strip()
    if not text:
        return "repeat"
    match text[1:].lower().split() if text[0] in "/／" else []:
        case [name] if name in _LANGUAGE_COMMANDS:
            return "change_language"
        case [name, language] if name in _LANGUAGE_COMMANDS:
            return _LANGUAGES.get(language, "help")
        case [name]:
            return _INTENTS.get(name) or _LANGUAGES.get(name)
    return None
