"""Actions for what the candidate wants from the bot itself. The rules then bring the open question back."""

from rasa_sdk import Action, Tracker
from rasa_sdk.events import SlotSet
from rasa_sdk.executor import CollectingDispatcher
from rasa_sdk.types import DomainDict

from actions.state import Chat, Events


class Explain(Action):
    def name(self) -> str:
        return "action_explain"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        if chat.intent != "ask_progress":
            chat.say(chat.intent)
        elif question := chat.slot("question"):
            chat.say("ask_progress", number=question["number"], length=chat.slot("length"))
        else:
            chat.say("not_yet_asked", length=chat.slot("length"))
        return []


class ChangeLanguage(Action):
    def name(self) -> str:
        return "action_change_language"

    async def run(self, dispatcher: CollectingDispatcher, tracker: Tracker, domain: DomainDict) -> Events:
        chat = Chat(tracker, dispatcher)
        other = "en" if chat.slot("lang") == "zh" else "zh"
        lang = {"use_english": "en", "use_chinese": "zh"}.get(chat.intent, other)
        chat.say("language_changed", lang)
        return [SlotSet("lang", lang), SlotSet("lang_chosen", True)]
