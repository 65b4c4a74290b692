# For `rasa test`, which reads only files whose names start with test_.
version: "3.1"

stories:
  - story: an interview with a resume
    steps:
      - intent: start
      - action: action_start
      - slot_was_set: [{stage: interview}]
      - action: action_ask
      - intent: answer
      - action: action_answer
      - intent: ask_bot
      - action: action_explain
      - action: action_ask
      - intent: use_chinese
      - action: action_change_language
      - action: action_ask
      - intent: skip
      - action: action_answer
      - intent: stop
      - action: action_stop

  - story: the form, with a call for help
    steps:
      - intent: greet
      - action: action_start
      - slot_was_set: [{stage: resume}]
      - action: resume_form
      - active_loop: resume_form
      - intent: help
      - action: action_explain
      - action: resume_form
      - active_loop: null
      - slot_was_set: [{requested_slot: null}]
      - action: action_submit_resume
      - action: action_ask
