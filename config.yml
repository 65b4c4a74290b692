recipe: default.v1
assistant_id: interviewer
# Jieba accepts only "zh". It cuts English at spaces, so one pipeline serves both languages.
language: zh

importers:
  - name: bot.assistant.importer.AssistantImporter

# Linear, so that it trains in seconds on first use and answers in milliseconds.
pipeline:
  - name: bot.assistant.nlu.BilingualTokenizer
  - name: CountVectorsFeaturizer
    max_ngram: 2
  - name: CountVectorsFeaturizer
    analyzer: char_wb
    min_ngram: 1
    max_ngram: 4
  - name: bot.assistant.nlu.RequestClassifier
    solver: liblinear
  - name: bot.assistant.nlu.CommandGuard

policies:
  - name: RulePolicy
    enable_fallback_prediction: false
