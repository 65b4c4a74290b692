version: "3.1"

intents:
  - answer
  - start
  - greet
  - repeat
  - skip
  - stop
  - maybe_stop
  - help
  - use_english
  - use_chinese
  - change_language
  - ask_bot
  - ask_progress
  - ask_privacy

slots:
  # Fields by their keys: cv.skills, cv.work1.2, job.3.
  resume:
    type: any
    mappings: [{type: custom}]
  job:
    type: any
    mappings: [{type: custom}]
  # Hashes of the candidate's name, to remove it from answers without keeping it.
  name_digests:
    type: any
    mappings: [{type: custom}]
  # The form's answers, until they become `resume`.
  position:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: [answer, skip]
        conditions: [{active_loop: resume_form, requested_slot: position}]
  years:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: [answer, skip]
        conditions: [{active_loop: resume_form, requested_slot: years}]
  skills:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: [answer, skip]
        conditions: [{active_loop: resume_form, requested_slot: skills}]
  work:
    type: text
    influence_conversation: false
    mappings:
      - type: from_text
        intent: [answer, skip]
        conditions: [{active_loop: resume_form, requested_slot: work}]

  stage:
    type: categorical
    values: [resume, interview, finished, stopped]
    mappings: [{type: custom}]
  interview_id:
    type: any
    mappings: [{type: custom}]
  lang:
    type: any
    initial_value: en
    mappings: [{type: custom}]
  # Until the candidate chooses, the language follows the resume.
  lang_chosen:
    type: any
    mappings: [{type: custom}]
  length:
    type: any
    initial_value: 10
    mappings: [{type: custom}]
  seed:
    type: any
    mappings: [{type: custom}]
  # The question that awaits an answer.
  question:
    type: any
    mappings: [{type: custom}]
  # An answer that the model server could not be given yet.
  unsent_answer:
    type: any
    mappings: [{type: custom}]
  # Set once per answer; the bot moves it to the stored transcript.
  last_exchange:
    type: any
    mappings: [{type: custom}]

forms:
  resume_form:
    required_slots: [position, years, skills, work]

actions:
  - action_start
  - action_ask
  - action_answer
  - action_stop
  - action_explain
  - action_change_language
  - action_ask_position
  - action_ask_years
  - action_ask_skills
  - action_ask_work
  - validate_resume_form
  - action_submit_resume

session_config:
  session_expiration_time: 0
  carry_over_slots_to_new_session: true
