version: "3.1"

rules:
  - rule: start with a resume
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: start}, {intent: greet}]
      - action: action_start
      - slot_was_set: [{stage: interview}]
      - action: action_ask

  - rule: start without a resume
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: start}, {intent: greet}]
      - action: action_start
      - slot_was_set: [{stage: resume}]
      - action: resume_form
      - active_loop: resume_form

  - rule: the form is filled
    condition: [{active_loop: resume_form}]
    steps:
      - action: resume_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_submit_resume
      - action: action_ask

  - rule: an answer or a skip
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: answer}, {intent: skip}]
      - action: action_answer

  - rule: repeat
    condition: [{active_loop: null}]
    steps:
      - intent: repeat
      - action: action_ask

  - rule: a question about the bot
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: help}, {intent: ask_bot}, {intent: ask_progress}, {intent: ask_privacy}, {intent: maybe_stop}]
      - action: action_explain
      - action: action_ask

  - rule: another language
    condition: [{active_loop: null}]
    steps:
      - or: [{intent: use_english}, {intent: use_chinese}, {intent: change_language}]
      - action: action_change_language
      - action: action_ask

  - rule: stop
    steps:
      - intent: stop
      - action: action_stop
      - active_loop: null

  - rule: a question about the bot, in the form
    condition: [{active_loop: resume_form}]
    steps:
      - or: [{intent: help}, {intent: ask_bot}, {intent: ask_progress}, {intent: ask_privacy}, {intent: maybe_stop}]
      - action: action_explain
      - action: resume_form
      - active_loop: resume_form

  - rule: another language, in the form
    condition: [{active_loop: resume_form}]
    steps:
      - or: [{intent: use_english}, {intent: use_chinese}, {intent: change_language}]
      - action: action_change_language
      - action: resume_form
      - active_loop: resume_form
