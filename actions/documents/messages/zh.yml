missing: 找不到这个文件。请检查路径，或直接粘贴文字。
unreadable: 无法打开这个文件。请确认它是有读取权限的普通文件，或直接粘贴文字。
folder: 这是一个文件夹。请发送单个文本、Markdown 或 JSON 文件的路径，或直接粘贴文字。
empty: 这份文档是空的。请发送有内容的文档，或直接粘贴文字。
file_too_large: 文件超过了 {limit} MB。请去掉图片和附件，只发送文字。
text_too_long: 文字超过了 {limit} 个字符。请发送精简后的版本。
too_many_lines: 这份文档超过了 {limit} 行。请发送精简后的版本。
too_many_fields: 这份文档有 {count} 条内容，最多只能读取 {limit} 条。请发送精简后的版本。
field_too_long: 文档中有一段内容（简介、列表或条目）长达 {count} 个字符，上限是 {limit}。请缩短后重新发送。
pdf: 暂时还不能读取 PDF 文件。请直接粘贴文字，或发送 .txt、.md 或 JSON Resume 文件。
office: 暂时还不能读取 Word 等办公文档。请直接粘贴文字，或发送 .txt、.md 或 JSON Resume 文件。
image: 暂时还不能读取图片。请直接粘贴文字，或发送 .txt、.md 或 JSON Resume 文件。
binary: 这看起来不是文本。请直接粘贴文字，或发送以 UTF-8 保存的 .txt、.md 或 JSON Resume 文件。
broken_json: 这份 JSON 在第 {line} 行第 {column} 列有格式错误。请修正后重发，或改发纯文本。
deep_json: 这份 JSON 的嵌套超过了 {limit} 层。请改发 JSON Resume 文件或纯文本。
json_no_resume: 这份 JSON 里没有简历内容。请发送含 work、education、skills 或 projects 的 JSON Resume 文件，或改发纯文本。
json_no_job: 这份 JSON 里没有职位描述。请发送含 title、responsibilities 或 qualifications 的文件，或改发纯文本。
no_resume: 没有找到工作经历、教育背景或技能。请发送简历，或用几句话介绍你做过的工作。
no_job: 没有找到职位名称、职责或要求。请发送职位描述，只发职位名称也可以。
