"""Everything that the bot says in its own words, in each language."""

from dataclasses import dataclass

from tracetriage.model.analysis import Analysis, Language
from tracetriage.settings import Settings


@dataclass(frozen=True, kw_only=True)
class Words:
    """Templates for `str.format`. What goes into them is already inert."""

    language: Language
    cause: str
    guess: str
    bug: str
    bug_somewhere: str
    compiler_bug: str
    compiler_bug_somewhere: str
    compiler_bug_why: str
    bug_where: str
    bug_call: str
    bug_source: str
    held_back: str
    cut: str
    backtrace: str
    version: str
    leaked_key: str
    similar: str
    link: str
    reasons: dict[str, str]
    endings: dict[str, str]
    no_failure: str
    no_cause: str
    withdrawn: str
    unread: str
    screenshot: str
    evidence: str
    copies: str
    sign_off: str
    outdated: str
    learned: str
    help_heading: str
    hints: dict[str, str]


EN = Words(
    language="en",
    cause="**Likely cause: {title}**",
    guess="**One possible cause: {title}**",
    bug="**Possibly a bug here, in {function}**",
    bug_somewhere="**Possibly a bug here**",
    compiler_bug="**A bug in the compiler, in {function}**",
    compiler_bug_somewhere="**A bug in the compiler**",
    compiler_bug_why="The compiler reports an internal error{source}. It should not do that, even "
    "on code that is wrong.",
    bug_where="This failed in the project's own code{source}, so the mistake may not be yours.",
    bug_call="The project's own code{source} made the call that failed, so the mistake may not be "
    "yours.",
    bug_source=" ({place})",
    held_back="It also fits a known pattern: {title}.",
    cut="**The traceback stops before the error.** Please add its last lines, which name the "
    "error.",
    backtrace="**A backtrace would show where this crashes.** Please run it under a debugger, as "
    "in {command}, and paste what that prints.",
    version="Which version of {package} do you run? {command} prints it.",
    leaked_key="> [!WARNING]\n> This issue seems to contain a working key or password. Revoke it "
    "and make a new one: editing it out leaves it in the edit history.",
    similar="**Similar issues**",
    link="- {link}: {reason}.{ending}",
    reasons={
        "same_error_same_function": "same error in the same function",
        "same_error": "same error",
        "same_stack": "same call stack",
        "similar_text": "similar report",
        "tracked": "a maintainer tracks this failure there",
    },
    endings={
        "open": " Still open.",
        "fixed": " Fixed{by}.",
        "by": " by {fix}",
        "released": " Fixed{by}, first released in {release}.",
        "upgrade": " **Fixed in {release}**{by}; you run {version}.",
        "regression": " Fixed in {release}{by}. You run {version}, which already has that fix, so "
        "this may be a regression.",
        "answered": " [Answered here]({url}).",
        "answered_there": " Answered.",
        "duplicate": " Continued in {original}.",
        "not_planned": " Closed as not planned.",
        "stale": " Closed as stale, with no answer.",
        "closed": " Closed.",
    },
    no_failure="I found no traceback or error message here. If there is one, please paste all of "
    "it as text.",
    no_cause="I found the error below, but no known cause and no similar issue.",
    withdrawn="A maintainer withdrew the diagnosis that was here.",
    unread="I could not read {names}: {problem}.",
    screenshot="a screenshot",
    evidence="The error this is based on",
    copies="(printed {count} times)",
    sign_off="Automated by tracetriage. Right or wrong? React 👍 or 👎. Maintainers: "
    "`/triage help`.",
    outdated="What I wrote here no longer applies.",
    learned="**The maintainers' answer to this error**",
    help_heading="| Command | What it does |",
    hints={
        "mistyped": "I did not understand {line}. Did you mean `{usage}`?",
        "unknown": "I did not understand {line}. `/triage` alone runs me again, and "
        "`/triage help` lists the commands.",
        "no_failure": "I found no error in this issue, so there is nothing to remember it by.",
        "wrapper": "This error only says that something else failed, so it cannot identify later "
        "reports.",
        "no_issue": "`/triage same` needs the number of another issue in this repository.",
        "too_long": "An answer can have at most {limit} characters.",
        "nothing_learned": "I had learned nothing about this failure.",
        "nothing_said": "I have given no diagnosis here, so there is nothing to withdraw.",
        "settings": "I could not use these files, and go by their last good version, or stay "
        "silent if there was none:",
    },
)

ZH = Words(
    language="zh",
    cause="**可能的原因：{title}**",
    guess="**一种可能：{title}**",
    bug="**可能是本项目的 bug，位于 {function}**",
    bug_somewhere="**可能是本项目的 bug**",
    compiler_bug="**编译器的 bug，位于 {function}**",
    compiler_bug_somewhere="**编译器的 bug**",
    compiler_bug_why="编译器报告了内部错误{source}。即使代码有误，也不应如此。",
    bug_where="报错出自本项目的代码{source}，不一定是你的用法有误。",
    bug_call="出错的调用由本项目的代码{source}发起，不一定是你的用法有误。",
    bug_source="（{place}）",
    held_back="这个报错也符合一种已知的情况：{title}。",
    cut="**调用栈在报错之前就断了。** 请补上最后几行，错误的类型和信息在那里。",
    backtrace="**需要调用栈才能知道崩溃的位置。** 请在调试器里运行（例如 {command}），并贴出输出。",
    version="请问你用的 {package} 是哪个版本？运行 {command} 可以查看。",
    leaked_key="> [!WARNING]\n> 这个 issue 里似乎有仍然有效的密钥或密码。请立即作废并更换："
    "即使删掉，编辑历史里也还能看到。",
    similar="**相似的 issue**",
    link="- {link}：{reason}。{ending}",
    reasons={
        "same_error_same_function": "同一函数中的相同报错",
        "same_error": "相同的报错",
        "same_stack": "相同的调用栈",
        "similar_text": "描述相近",
        "tracked": "维护者在那里跟踪这个问题",
    },
    endings={
        "open": "尚未关闭。",
        "fixed": "已{by}修复。",
        "by": "由 {fix} ",
        "released": "已{by}修复，最早随 {release} 发布。",
        "upgrade": "已{by}修复，**{release} 起包含该修复**；你用的是 {version}。",
        "regression": "已在 {release} 中{by}修复。你用的 {version} 已包含该修复，可能是问题复发。",
        "answered": "[解答在这里]({url})。",
        "answered_there": "已有解答。",
        "duplicate": "后续见 {original}。",
        "not_planned": "已关闭，不计划处理。",
        "stale": "因长期无回复而关闭。",
        "closed": "已关闭。",
    },
    no_failure="没有找到调用栈或报错信息。如果有，请以文本形式完整贴出。",
    no_cause="找到了下面的报错，但没有已知的原因，也没有相似的 issue。",
    withdrawn="维护者已撤回此处的诊断。",
    unread="无法读取 {names}（{problem}）。",
    screenshot="截图",
    evidence="依据的报错",
    copies="（出现 {count} 次）",
    sign_off="由 tracetriage 自动生成。是否准确？请用 👍 或 👎 反馈。维护者：`/triage help`。",
    outdated="此处原先的内容已不再适用。",
    learned="**维护者对这个报错的解答**",
    help_heading="| 命令 | 作用 |",
    hints={
        "mistyped": "无法识别 {line}。是想输入 `{usage}` 吗？",
        "unknown": "无法识别 {line}。单独的 `/triage` 会重新分析，`/triage help` 会列出所有命令。",
        "no_failure": "这个 issue 里没有找到报错，因此无法记录。",
        "wrapper": "这个报错只说明别处出了错，不能用来识别以后的报告。",
        "no_issue": "`/triage same` 后面需要本仓库另一个 issue 的编号。",
        "too_long": "回复最多 {limit} 个字符。",
        "nothing_learned": "没有针对这个报错的记录。",
        "nothing_said": "这里还没有给出诊断，无需撤回。",
        "settings": "以下文件有误。目前沿用上一个正确的版本；若没有，则保持沉默：",
    },
)


def words_for(analysis: Analysis, settings: Settings) -> Words:
    """The repository's language, or else the reporter's."""
    language = analysis.language if settings.language == "auto" else settings.language
    return ZH if language == "zh" else EN
