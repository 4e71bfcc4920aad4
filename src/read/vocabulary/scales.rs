//! Answers that have an order. Hyphens are written as spaces, and commas are left out.

use super::{OrdinalScale, Words};

#[rustfmt::skip]
pub const SCALES: &[OrdinalScale] = &[
    // English
    OrdinalScale("strongly disagree,completely disagree,totally disagree,disagree strongly < disagree < somewhat disagree,\
           slightly disagree,tend to disagree < neutral,neither agree nor disagree,neither agree or disagree,neither,\
           undecided,not sure,unsure < somewhat agree,slightly agree,tend to agree < agree < strongly agree,\
           completely agree,totally agree,agree strongly"),
    OrdinalScale("very dissatisfied,very unsatisfied,extremely dissatisfied < dissatisfied,unsatisfied < \
           somewhat dissatisfied < neutral,neither satisfied nor dissatisfied < somewhat satisfied < satisfied < \
           very satisfied,extremely satisfied"),
    OrdinalScale("very unlikely,extremely unlikely < unlikely < somewhat unlikely < neutral,neither likely nor unlikely < \
           somewhat likely < likely < very likely,extremely likely"),
    OrdinalScale("very unhappy,very sad < unhappy,sad < neutral,ok,okay < happy < very happy"),
    OrdinalScale("very easy < easy < neutral,medium,moderate,ok < hard,difficult < very hard,very difficult"),
    OrdinalScale("never < almost never,hardly ever < rarely,seldom < occasionally < sometimes < often,frequently < usually,\
           very often,most of the time < almost always < always"),
    OrdinalScale("never < less than once a month,rarely < once a month,monthly < few times a month,a few times a month < \
           once a week,weekly < few times a week,a few times a week,several times a week,multiple times a week < \
           daily,every day,once a day < multiple times a day,several times a day"),
    OrdinalScale("not at all < a little,slightly < somewhat,moderately < quite a bit,quite a lot < a lot,very,very much < \
           extremely"),
    OrdinalScale("terrible,very poor,very bad < poor,bad < below average < fair < average,ok,okay,neutral < above average < \
           good < very good < great < excellent"),
    OrdinalScale("none < very low,vlow < low < medium,med,mid,middle,moderate,normal,average < high < very high,vhigh"),
    OrdinalScale("xxs < xs,extra small,x small,tiny < s,small < m,medium,med < l,large,big < xl,extra large,x large,huge < \
           xxl,2xl < xxxl,3xl"),
    OrdinalScale("freezing < cold < cool < mild < warm < hot"),
    OrdinalScale("beginner,novice < intermediate < advanced < expert"),
    // German
    OrdinalScale("stimme überhaupt nicht zu,stimme gar nicht zu,trifft überhaupt nicht zu,trifft gar nicht zu,\
           stimmt gar nicht,stimmt überhaupt nicht,lehne voll ab,lehne stark ab < stimme nicht zu,trifft nicht zu,\
           stimmt nicht,lehne ab < stimme eher nicht zu,trifft eher nicht zu,stimmt eher nicht,lehne eher ab < \
           neutral,weder noch,teils teils,teils/teils,teilweise,unentschieden,stimme teilweise zu,\
           trifft teilweise zu < stimme eher zu,trifft eher zu,stimmt eher < stimme zu,trifft zu,stimmt < \
           stimme voll zu,stimme voll und ganz zu,stimme völlig zu,stimme vollkommen zu,stimme stark zu,\
           trifft voll zu,trifft voll und ganz zu,trifft völlig zu,stimmt genau,stimmt völlig"),
    OrdinalScale("sehr unzufrieden < unzufrieden < eher unzufrieden < neutral,weder noch,teils teils,teils/teils < \
           eher zufrieden < zufrieden < sehr zufrieden"),
    OrdinalScale("nie,niemals < fast nie,sehr selten < selten < gelegentlich < manchmal < oft,häufig < sehr oft,sehr häufig,\
           meistens < fast immer < immer"),
    OrdinalScale("ungenügend,sehr schlecht < mangelhaft,schlecht < ausreichend < befriedigend,mittel,mittelmäßig < gut < \
           sehr gut < ausgezeichnet"),
    OrdinalScale("sehr niedrig,sehr gering < niedrig,gering,klein,wenig,leicht < mittel,normal < hoch,groß,viel,schwer < \
           sehr hoch"),
    OrdinalScale("kalt < kühl < mild < warm < heiß"),
    // Spanish
    OrdinalScale("totalmente en desacuerdo,muy en desacuerdo,completamente en desacuerdo,nada de acuerdo < en desacuerdo < \
           algo en desacuerdo,parcialmente en desacuerdo,poco de acuerdo < neutral,neutro,indiferente,indeciso,\
           ni de acuerdo ni en desacuerdo,ni en desacuerdo ni de acuerdo < algo de acuerdo,parcialmente de acuerdo < \
           de acuerdo < bastante de acuerdo < muy de acuerdo < totalmente de acuerdo,completamente de acuerdo"),
    OrdinalScale("muy insatisfecho < insatisfecho < poco satisfecho < neutral,ni satisfecho ni insatisfecho < satisfecho < \
           muy satisfecho"),
    OrdinalScale("nunca < casi nunca < rara vez,raramente,pocas veces < ocasionalmente < a veces,algunas veces < a menudo,\
           frecuentemente,con frecuencia < casi siempre < siempre"),
    OrdinalScale("muy malo,muy mala < malo,mala < regular < bueno,buena < muy bueno,muy buena < excelente"),
    OrdinalScale("muy bajo,muy baja < bajo,baja,pequeño,pequeña < medio,media,mediano,mediana,normal < alto,alta,grande < \
           muy alto,muy alta"),
    // French
    OrdinalScale("pas du tout d'accord,tout à fait en désaccord,totalement en désaccord,fortement en désaccord < \
           pas d'accord,en désaccord < plutôt pas d'accord,plutôt en désaccord < neutre,sans opinion,sans avis,\
           ni d'accord ni en désaccord,ni en désaccord ni d'accord,ni d'accord ni pas d'accord < plutôt d'accord < \
           d'accord < tout à fait d'accord,totalement d'accord,entièrement d'accord,complètement d'accord,\
           fortement d'accord"),
    OrdinalScale("très insatisfait,pas du tout satisfait < insatisfait < plutôt insatisfait,peu satisfait < neutre,\
           ni satisfait ni insatisfait < plutôt satisfait < satisfait < très satisfait"),
    OrdinalScale("jamais < presque jamais < rarement < parfois,quelquefois,de temps en temps < souvent < très souvent < \
           presque toujours < toujours"),
    OrdinalScale("très mauvais < mauvais,insuffisant < passable,moyen < assez bien < bon,bien < très bon,très bien < \
           excellent"),
    OrdinalScale("très faible < faible,bas,basse,petit,petite < moyen,moyenne,normal,normale < élevé,élevée,haut,haute,fort,\
           forte,grand,grande < très élevé,très élevée"),
    // Portuguese
    OrdinalScale("discordo totalmente,discordo plenamente,discordo fortemente,discordo completamente < discordo < \
           discordo parcialmente,discordo em parte < neutro,indiferente,indeciso,nem concordo nem discordo,\
           não concordo nem discordo,nem discordo nem concordo < concordo parcialmente,concordo em parte < \
           concordo < concordo totalmente,concordo plenamente,concordo fortemente,concordo completamente"),
    OrdinalScale("muito insatisfeito < insatisfeito < pouco satisfeito < neutro,indiferente,\
           nem satisfeito nem insatisfeito < satisfeito < muito satisfeito"),
    OrdinalScale("nunca < quase nunca < raramente < ocasionalmente < às vezes,algumas vezes < frequentemente,muitas vezes < \
           quase sempre < sempre"),
    OrdinalScale("péssimo,muito ruim < ruim < regular < bom < muito bom < ótimo < excelente"),
    OrdinalScale("muito baixo,muito baixa < baixo,baixa,pequeno,pequena < médio,média,normal < alto,alta,grande < \
           muito alto,muito alta"),
    // Chinese
    OrdinalScale("非常不同意,完全不同意,强烈不同意,很不同意,强烈反对,完全不符合,非常不符合 < 不同意,反对,不符合 < 不太同意,\
           比较不同意,有点不同意,不太符合,比较不符合 < 一般,中立,不确定,不一定,无所谓,既不同意也不反对 < 有点同意,\
           比较同意,基本同意,比较符合,基本符合 < 同意,符合 < 非常同意,完全同意,强烈同意,很同意,完全符合,非常符合"),
    OrdinalScale("非常不满意,很不满意 < 不满意 < 不太满意 < 一般 < 比较满意,基本满意 < 满意 < 很满意,非常满意"),
    OrdinalScale("从不,从来不,从未 < 很少 < 偶尔 < 有时,有时候 < 经常,常常 < 总是"),
    OrdinalScale("很差,非常差 < 差,较差,不及格 < 及格 < 一般,中,中等 < 好,较好,良,良好 < 很好,非常好,优,优秀"),
    OrdinalScale("很低 < 低,小,少 < 较低 < 中,中等,一般,正常 < 较高 < 高,大,多 < 很高"),
];

/// What marks a band as lying below its number, as in `under 18`.
pub const LOWER_BANDS: Words = Words(
    "<,≤,under,below,less,fewer,up to,younger,before,unter,weniger,bis zu,jünger,menos,menor,hasta,moins,jusqu,até,\
     abaixo,以下,不到,少于,小于",
);
/// A band below all numbers.
pub const EMPTY_BANDS: Words =
    Words("none,never,keine,nie,ninguno,ninguna,nunca,aucun,aucune,jamais,nenhum,nenhuma,无,没有");
/// What stands between the two ends of a band.
pub const BAND_JOINTS: Words = Words("-,~, to , bis , a , à ,至,到");
/// Bands in one of these cannot be sorted among those in another.
pub const TIME_UNITS: OrdinalScale = OrdinalScale(
    "minute,minuten,minuto,分钟 < hour,stunde,stunden,hora,heure,小时 < day,tag,tage,día,jour,dia,天 < \
     week,woche,wochen,semana,semaine,周 < month,monat,monate,mes,meses,mois,mês,个月 < year,jahr,jahre,jahren,año,an,ano,年",
);
