welcome: >-
  Hello, I'm an interview bot, not a person. Questions today: {length}. Answer in your own words; "I don't know" is
  fine. Type /help to see what else you can say.
already_started: The interview is under way. To begin again, /stop this one first.
not_started: No interview is running. Say "start" to begin one.
help: |-
  Type your answer, or say one of these, in your own words if you like:
    /repeat  show the question again
    /skip    go on to another topic
    /stop    end the interview
    /lang zh, /lang en  change the language
  If a question is unclear, say so and I'll put it more simply.
ask_bot: I'm a bot, a small program that picks questions from your resume, the job and your answers. No person is typing.
ask_progress: This is question {number} of {length}.
not_yet_asked: "The interview starts as soon as I know a little about you. Questions today: {length}."
ask_privacy: >-
  Your resume and answers are stored by whoever runs this program; in your own terminal, that is you. I remove the names
  and contact details that I find before the model reads anything, and I call no outside AI service.
maybe_stop: To end the interview, send /stop; to leave just this question, /skip. Otherwise, here it is again.
language_changed: We'll continue in English.
too_long: That answer has {count:,} characters, and I can take {limit:,}. Please send a shorter one.
cannot_answer: I'm a bot and can't answer that, so it's one to save for a person.

ask_position: What position are you aiming for? Or paste your whole resume, and I'll skip these questions.
ask_years: How many years of work experience do you have?
ask_skills: What are your main skills or tools? Separate them with commas.
ask_work: Describe one piece of work or one project of yours, in a sentence or two.
resume_read: Thank you, I've read your resume.

model_down: I can't reach the model server, so I can't ask the next question yet.
model_refused: The model server refused my request ({reason}), so I can't ask the next question yet.
answer_kept: Your answer is saved. Send /repeat to try again, or type more to add to it.

finished: That's the end of the interview. Thank you.
stopped: We'll stop here. Thank you.
paused: The interview is saved. `interviewer chat --continue` goes on from here.
summary: "Answered: {answered}. Didn't know: {dont_know}. Skipped: {skipped}."

starting: Starting…
first_start: Setting up the assistant. This happens once, and takes about a minute…
downloading: Downloading the language encoder (480 MB). This happens once.
download_failed: >-
  I couldn't download the language encoder. Check the connection, set HF_ENDPOINT to a mirror, or set
  INTERVIEWER_ENCODER to a folder that holds it.
setup_failed: I couldn't set up the assistant. The cause is in {log}.
nothing_to_continue: There is no unfinished interview. Start one with `interviewer chat`.
continuing: Welcome back. We'll go on where we left off.
folder_unusable: I can't write to {folder} ({reason}).
database_unusable: I can't use the database ({reason}). Nothing in it has been changed.
not_stored: The database failed ({reason}), so that message was not saved. Everything before it is safe. Please send it again.
turn_failed: Something failed ({reason}), but your message and everything before it are saved.
message_too_long: That message is over {limit:,} characters. Please send a shorter one.
