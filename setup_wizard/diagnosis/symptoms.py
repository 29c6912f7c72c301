"""What people notice, in their own words, in English and Chinese."""

from setup_wizard.core.messages import refusal_texts, symptom_texts
from setup_wizard.diagnosis.known import Known, Specificity

_TIMEOUT = r"(timed? ?out|超时)"
_TEN_SECONDS = r"((?<!\d)10 ?(s\b|sec|秒)|timeoutseconds\W{1,3}10(?!\d))"
_NOT = r"(n't|\b(not|cannot|cant|doesnt|wont|never|no longer|stop(ped|s)|(unable|fail(s|ed)?|refuses) to))"
_CANNOT = r"(不能|无法|不会|没法|不肯|[没沒]有?|不)"
_ANY_FAULT = ("config.", "gate.", "agent.", "channel.", "drift.deleted", "drift.block")

SYMPTOMS = (
    Known(
        symptom_texts.INVISIBLE,
        ("cannot target a thread session",),
        r"(\bui|界面|页面).{0,8}(看不到|不可见|不显示|找不到)"
        r"|(not|n't|never) (visible|show\w*|see\w*|appear\w*).{0,30}\bui\b|\bui\b.{0,20}(not|n't) (show|display)",
    ),
    Known(symptom_texts.SHORT_TIMEOUT, wording=rf"{_TEN_SECONDS}.{{0,30}}{_TIMEOUT}|{_TIMEOUT}.{{0,30}}{_TEN_SECONDS}"),
    Known(
        refusal_texts.TIMEOUT,
        wording=rf"sessions_send.{{0,40}}{_TIMEOUT}|{_TIMEOUT}.{{0,40}}sessions_send|status\W{{1,6}}timeout",
        unless=(symptom_texts.SHORT_TIMEOUT,),
    ),
    Known(symptom_texts.GARBLED, wording=r"乱码|garbled|mojibake"),
    Known(
        symptom_texts.FILE_MISSING,
        wording=r"轮询.{0,16}(未|没有?)找到|poll.{0,40}(not found|no file|never|n't find)"
        r"|not_found ?[×x*] ?5|enoent.{0,200}_delegation_result",
    ),
    Known(
        symptom_texts.FILE_EMPTY,
        wording=r"大小(为|是) ?0|文件.{0,6}(为空|是空)|file.{0,30}(is empty|(size|is|has).{0,6}\b(0|zero)\b)|\b0 bytes",
    ),
    Known(symptom_texts.POLL_COST, wording=r"(cron|轮询|poll).{0,30}(过多|太多|too (many|much)).{0,6}token"),
    Known(
        symptom_texts.ECHO,
        wording=r"(announce|reply)_skip|agent-to-agent (announce|reply) step|回环|互掐|echo loop|ping.?pong"
        r"|keeps? (on )?(answering|replying to|thanking|talking to) (each other|one another)|back and forth"
        r"|(互相|相互|来回).{0,4}(回复|道谢|感谢|谢谢|客套|客气|打招呼|聊)|(聊|说|回)个(不停|没完)",
        unless=(symptom_texts.CYCLE,),
        findings=("drift.guard_dropped",),
    ),
    Known(
        symptom_texts.CYCLE,
        wording=r"(agents?|bots?|messages?|tasks?).{0,80}(in (a )?(circle|cycle|loop|ring)|looping|round and round)"
        r"|(infinite|endless|circular) (\w+ )?(loop|cycle|delegat|forward)|keeps? (forwarding|passing|delegating)"
        r"|死循环|无限循环|绕圈|转圈|踢皮球|(转|推|派|传)来(转|推|派|传)去"
        r"|(循环|互相|相互|不停地?|反复)(转发|派|委派|发)",
    ),
    Known(
        symptom_texts.NO_REPLY,
        wording=rf"{_NOT} (\w+ ){{0,2}}(repl|answer|respon|c[oa]m\w+ back|return|arriv|report|announc|hear|receiv"
        rf"|finish)"
        r"|\bno (\w+ )?(reply|answer|response|result)|\b(silent|silence|stuck|hangs|unresponsive)"
        r"|nothing (happen|c[oa]me)"
        rf"|results? (\w+ ){{0,2}}(lost|missing)|(result|repl|answer)\w* \w* ?{_NOT} (show|appear|get|reach|deliver)"
        rf"|{_CANNOT}.{{0,3}}(回复|回覆|回答|回应|回音|回话|回消息|反应|响应|动静|下文|结果|返回|回来|回传|汇报)"
        rf"|[没不]回"
        rf"|不理"
        rf"|{_NOT} (gets?|got|writes?) back"
        r"|repl\w+ (to|in) (its|their) own session"
        r"|(agents?|delegation|team).{0,30}((not|n't) work|broken)|不工作|不干活|罢工"
        r"|收不到|没收到|等不到|卡住|卡死|失联|石沉大海|结果.{0,4}丢",
        specificity=Specificity.VAGUE,
        findings=_ANY_FAULT,
    ),
    Known(
        symptom_texts.NOT_DELEGATING,
        wording=rf"{_NOT} (\w+ ){{0,2}}(delegat|spawn|hand|dispatch|communicat|talk to|reach|contact|messag|send|call"
        rf"|assign)"
        r"|(does|doing|did) (\w+ ){1,3}(it|him|her)self|agents_list.{0,40}(only|empty)"
        rf"|{_CANNOT}[^，。,]{{0,30}}发送(消息|任务)"
        rf"|{_CANNOT}.{{0,8}}(委派|派|分配|转交|交给|调用|通信|通讯|联系|发消息|协作)"
        rf"|(派|调用|联系|叫|发|委派)不(了|上|动|到|出)"
        r"|自己(做|干|写)",
        specificity=Specificity.VAGUE,
        findings=("config.", "gate.", "agent.no_tool", "drift.deleted", "drift.block"),
    ),
    Known(
        symptom_texts.FORGOT,
        wording=rf"forg[eo]t|amnesia|(lost|loses|empty|blank) (\w+ ){{0,2}}(memor|persona|identity|workspace)"
        rf"|(memor\w+|persona\w*|workspace) (\w+ ){{0,2}}(gone|lost|empty)|who (it|he|she) is|{_NOT} remember"
        r"|失忆|忘[了记光]|不记得|不认识我|(记忆|人设|身份).{0,6}(没了|丢|不见|消失|清空)",
        specificity=Specificity.VAGUE,
        findings=("agent.workspace_moved", "drift.block"),
    ),
    Known(
        symptom_texts.WRONG_AGENT,
        wording=r"wrong (agent|bot)|bindings? (\w+ ){0,2}(ignored|not work)"
        r"|(always|all).{0,30}(go|rout)\w* to (the )?(main|default)"
        r"|(绑定|bindings?).{0,6}(不生效|无效|没用|失效)|路由(到|错)|(都|总是|全是).{0,8}(主|默认|main).{0,8}(回|答)"
        r"|串[号台线]",
        specificity=Specificity.VAGUE,
        findings=("channel.", "config."),
    ),
    Known(
        symptom_texts.OVERHEARD,
        wording=r"(?<!not )(?<!n't )\b(reads?|sees?|saw|leak\w*|quot\w+)\b.{0,20}(other|another|else's|private).{0,20}"
        r"(chat|conversation|history|session)"
        r"|(?<!不)(看到|读到|能看|能读|泄露|泄漏).{0,4}(别人|其他|别的|他人|私人).{0,10}(对话|聊天|会话|记录)",
        specificity=Specificity.VAGUE,
    ),
    Known(
        symptom_texts.AGENTS_GONE,
        wording=r"agents (have |are |were |all )*(disappeared|vanished|gone|missing|wiped)|lost (\w+ ){0,3}agents"
        r"|(agent|智能体|助手) ?[都全]*(不见|消失|没了|丢了)",
        specificity=Specificity.VAGUE,
        findings=("drift.deleted", "gate.unknown_agent", "channel.unknown_agent"),
    ),
    Known(
        symptom_texts.WONT_START,
        wording=rf"(openclaw|qclaw|gateway).{{0,20}}({_NOT} (start|boot|launch|open)|crash)|启动(不了|失败|不起来)"
        rf"|无法启动|起不来|打不开",
        specificity=Specificity.VAGUE,
        findings=("config.",),
    ),
    Known(
        symptom_texts.SPENDING,
        wording=r"(burn\w*|wast\w+|too (many|much)) (\w+ ){0,2}(tokens|money|credit)"
        r"|(token usage|bill|costs?) (\w+ ){0,2}(explod|high|spik)|烧钱|(token|额度|费用).{0,8}(太|很|特别|飞)[快高多]",
        specificity=Specificity.VAGUE,
        findings=("drift.guard_dropped",),
    ),
    Known(
        symptom_texts.SAID_TWICE,
        wording=r"(repl|answer|result|message)\w* (\w+ ){0,2}twice|duplicated? (repl|answer|message)"
        r"|(回复|回答|发|汇报)了?两[遍次]|重复(回复|回答|汇报)",
        specificity=Specificity.VAGUE,
    ),
    Known(
        symptom_texts.EDIT_IGNORED,
        wording=r"(config|setting|change|edit)s? (\w+ ){0,3}(revert|overwritten|no effect|not applied)"
        r"|(配置|设置|修改).{0,8}(不生效|没生效|被还原|被覆盖|变回)",
        specificity=Specificity.VAGUE,
        findings=("config.",),
        unless=(symptom_texts.WRONG_AGENT,),
    ),
    Known(
        symptom_texts.WRONG_MODEL,
        wording=r"wrong model|model (\w+ ){0,2}ignored|模型.{0,4}(不对|用错|不生效)|用错了?模型",
        specificity=Specificity.VAGUE,
    ),
    Known(
        symptom_texts.WRONG_ROLE,
        wording=r"(thinks|assumes|believes) (it|he|she)('s| is) (the )?(main|lead)"
        r"|(n't|not) know (its (job|role)|it is)"
        r"|ignores? (its )?(role|soul|persona)|以为自己是|不知道自己(是|该)",
        specificity=Specificity.VAGUE,
        findings=("agent.workspace_moved", "drift.block"),
    ),
    Known(
        symptom_texts.TROUBLE,
        wording=r"(delegat|sub-?agent|hand-?o(ver|ff)|\bteam\b).{0,30}(fail|error|never start|problem|wrong)"
        r"|\bkeeps? failing|always fails|失败|出错|报错|有问题|不正常|不好使|用不了",
        specificity=Specificity.LAST_RESORT,
        findings=_ANY_FAULT,
    ),
)
