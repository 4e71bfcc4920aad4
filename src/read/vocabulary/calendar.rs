//! Months and weekdays.

use super::OrdinalScale;

/// English first. A name may be cut short after three letters, and one that begins another is left out.
#[rustfmt::skip]
pub const MONTHS: [&[&str]; 12] = [
    &["January", "enero", "janvier", "janeiro"],
    &["February", "febrero", "février", "fevereiro"],
    &["March", "März", "Mrz", "marzo", "mars", "março"],
    &["April", "abril", "avril"],
    &["May", "mayo", "maio"],
    &["June", "Juni", "junio", "juin", "junho"],
    &["July", "Juli", "julio", "juillet", "julho"],
    &["August", "agosto", "août"],
    &["September", "septiembre", "septembre", "setembro"],
    &["October", "Oktober", "octubre", "octobre", "outubro"],
    &["November", "noviembre", "novembre", "novembro"],
    &["December", "Dezember", "diciembre", "décembre", "dezembro"],
];

pub const CHINESE_MONTHS: OrdinalScale = OrdinalScale(
    "一月,1月 < 二月,2月 < 三月,3月 < 四月,4月 < 五月,5月 < 六月,6月 < 七月,7月 < 八月,8月 < 九月,9月 < 十月,10月 < \
     十一月,11月 < 十二月,12月",
);

/// They may be cut short too, and may stand in a date.
pub const WEEKDAYS: [&str; 7] = ["Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday"];

pub const OTHER_WEEKDAYS: OrdinalScale = OrdinalScale(
    "montag,mo,lunes,lun,lundi,segunda-feira,segunda,seg,星期一,周一,礼拜一 < \
     dienstag,di,martes,mar,mardi,terça-feira,terça,ter,星期二,周二,礼拜二 < \
     mittwoch,mi,miércoles,miercoles,mié,mercredi,mer,quarta-feira,quarta,qua,星期三,周三,礼拜三 < \
     donnerstag,do,jueves,jue,jeudi,jeu,quinta-feira,quinta,qui,星期四,周四,礼拜四 < \
     freitag,fr,viernes,vie,vendredi,ven,sexta-feira,sexta,sex,星期五,周五,礼拜五 < \
     samstag,sonnabend,sa,sábado,sabado,sáb,samedi,sam,星期六,周六,礼拜六 < \
     sonntag,so,domingo,dom,dimanche,dim,星期日,星期天,周日,周天,礼拜天",
);
