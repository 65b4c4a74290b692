# Said before a question, by what the last answer was. No lead-in may be the start of another.
dont_know:
  - No problem, let's try something else.
  - That's fine. On to a different topic.
  - Thanks for saying so. Let's move on.
  - All right, we'll leave that one.
  - Fair enough. Something different, then.
  - Okay, let's look at another area.
refuse:
  - Of course, we'll leave it.
  - Sure, let's move on.
  - Understood. Here is a different one.
  - That's all right. Next question.
clarify:
  - Let me put it another way.
  - I'll say it more simply.
  - Sorry, I'll be clearer.
still_unclear:
  - Never mind, let's try a different question.
  - I'm not putting that well, so let's leave it.
asks:
  - I'm a bot and can't answer that, so it's one to save for a person. Back to you.
  - As a bot I can only ask questions, not answer that one. Let's carry on.
  - That's beyond what I can tell you, I'm afraid. Let's continue.
off_topic:
  - Let's get back to the interview.
  - I'd like to keep to your work.
  - Let's return to your experience.
asks_too:
  - Thank you. As for your question, I'm a bot and can't answer it.
  - Thanks. Your question is one for a person, as I'm only a bot.
first_topic:
  - Thank you for that.
  - Thanks, that sets the scene.
moving_on:
  - Okay, thank you.
  - Thanks, let's move on.
  - I see. On to something else.
  - Thanks for explaining.
  - All right, next topic.
  - Okay, a different area now.
