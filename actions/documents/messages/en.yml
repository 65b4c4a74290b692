missing: I can't find that file. Check the path, or paste the text instead.
unreadable: I can't open that file. Check that it is an ordinary file you may read, or paste the text instead.
folder: That is a folder. Send the path of one text, Markdown or JSON file, or paste the text.
empty: That document is empty. Send one with some text in it, or paste the text.
file_too_large: That file is over {limit} MB. Send the text alone, without pictures or attachments.
text_too_long: That text is over {limit:,} characters. Send a shorter version.
too_many_lines: That document has over {limit:,} lines. Send a shorter version.
too_many_fields: That document has {count} items and I can take {limit}. Send a shorter version.
field_too_long: One part of that document (a summary, list or bullet) has {count:,} characters and I can take {limit:,}. Shorten it and send it again.
pdf: I can't read PDF files yet. Paste the text, or send it as a .txt, .md or JSON Resume file.
office: I can't read Word or other office files yet. Paste the text, or send it as a .txt, .md or JSON Resume file.
image: I can't read images yet. Paste the text, or send it as a .txt, .md or JSON Resume file.
binary: That doesn't look like text. Paste the text, or send it as a .txt, .md or JSON Resume file saved as UTF-8.
broken_json: That JSON is broken at line {line}, column {column}. Fix it there, or send plain text instead.
deep_json: That JSON is nested more than {limit} levels deep. Send a JSON Resume file or plain text instead.
json_no_resume: That JSON holds no resume. Send a JSON Resume file with work, education, skills or projects, or plain text.
json_no_job: That JSON holds no job description. Send one with a title, responsibilities or qualifications, or plain text.
no_resume: I found no experience, education or skills in that. Send a resume, or a few lines about the work you have done.
no_job: I found no job title, duties or requirements in that. Send the job description, or just the job title.
