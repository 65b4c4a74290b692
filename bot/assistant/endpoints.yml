# For `rasa shell` only: `interviewer chat` calls the actions in process.
action_endpoint:
  url: http://127.0.0.1:5055/webhook
