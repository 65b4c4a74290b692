welcome: 你好，我是面试机器人，不是真人。今天一共{length}个问题，用自己的话回答就好，不知道也可以直说。输入 /help 可以查看其他操作。
already_started: 面试已经在进行了。想重新开始的话，请先用 /stop 结束这一场。
not_started: 现在没有进行中的面试。说“开始”就可以开始一场。
help: |-
  直接输入回答即可。也可以用下面的指令，或者用自己的话说：
    /repeat  再看一遍问题
    /skip    跳过，换个话题
    /stop    结束面试
    /lang en、/lang zh  切换语言
  没听懂问题就告诉我，我会换个简单的说法。
ask_bot: 我是机器人，一个根据你的简历、岗位和回答来提问的小程序，背后没有真人在打字。
ask_progress: 现在是第{number}个问题，一共{length}个。
not_yet_asked: 先了解一下你的情况就开始，今天一共{length}个问题。
ask_privacy: 你的简历和回答保存在运行这个程序的人那里；如果是你自己的终端，那就是你自己。模型读到任何内容之前，我会先去掉识别出的姓名和联系方式，也不会调用外部的 AI 服务。
maybe_stop: 想结束面试请发送 /stop，只想跳过这一题请发送 /skip。不然的话，我们还是看这个问题。
language_changed: 好的，接下来我们用中文。
too_long: 这条回答有{count}个字符，我最多能接收{limit}个。请精简后再发一次。
cannot_answer: 我是机器人，这个答不了，可以留着问招聘方。

ask_position: 你想应聘什么岗位？也可以直接粘贴整份简历，我就不再问这几项了。
ask_years: 你有几年工作经验？
ask_skills: 你主要掌握哪些技能或工具？请用逗号隔开。
ask_work: 请用一两句话介绍你做过的一项工作或一个项目。
resume_read: 谢谢，简历我已经读完了。

model_down: 我连不上模型服务，暂时没法问下一个问题。
model_refused: 模型服务拒绝了我的请求（{reason}），暂时没法问下一个问题。
answer_kept: 你的回答已经保存。发送 /repeat 可以重试，也可以继续输入来补充。

finished: 面试到这里就结束了，谢谢你。
stopped: 好的，我们就到这里，谢谢你。
paused: 面试已保存。运行 `interviewer chat --continue` 可以从这里继续。
summary: 已回答{answered}题，不知道{dont_know}题，跳过{skipped}题。

starting: 正在启动…
first_start: 正在准备助手，只需这一次，大约一分钟…
downloading: 正在下载语言编码器（480 MB），只需这一次。
download_failed: 语言编码器下载失败。请检查网络，或把 HF_ENDPOINT 设为镜像地址，或把 INTERVIEWER_ENCODER 设为存放它的文件夹。
setup_failed: 助手准备失败，原因记录在 {log}。
nothing_to_continue: 没有未完成的面试。运行 `interviewer chat` 开始一场新的。
continuing: 欢迎回来，我们接着上次继续。
folder_unusable: 无法写入 {folder}（{reason}）。
database_unusable: 数据库无法使用（{reason}），其中的内容没有被改动。
not_stored: 数据库出错（{reason}），这条消息没有保存，之前的内容都还在。请再发一次。
turn_failed: 出了点问题（{reason}），不过你这条消息和之前的内容都已保存。
message_too_long: 这条消息超过了{limit}个字符，请精简后再发一次。
