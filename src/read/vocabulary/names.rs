//! Words in the names of columns. A whole name is written without its spaces and punctuation.

use super::Words;

pub const TARGETS: Words = Words(
    "class,classes,classification,label,target,outcome,species,survived,diagnosis,classlabel,targetclass,\
     klasse,zielvariable,zielgröße,zielwert,zielmerkmal,spezies,überlebt,diagnose,\
     clase,clasificación,etiqueta,objetivo,variableobjetivo,especie,sobrevivió,diagnóstico,\
     classe,étiquette,cible,variablecible,espèce,survécu,asurvécu,diagnostic,\
     classificação,rótulo,alvo,variávelalvo,espécie,sobreviveu,\
     类别,标签,分类,目标,目标变量,物种,是否生还,诊断,诊断结果,\
     クラス,класс",
);
/// These name the target only where no column has a name from the list above.
pub const LIKELY_TARGETS: Words = Words(
    "labels,decision,play,playtennis,playgolf,willwait,churn,exited,attrition,variety,\
     ziel,entscheidung,ergebnis,spielen,sorte,\
     decisión,resultado,jugar,variedad,\
     décision,résultat,jouer,variété,\
     decisão,jogar,variedade,\
     决策,结果,好瓜,品种,种类",
);
pub const IDS: Words = Words(
    "id,ids,uid,uuid,guid,index,idx,key,#,no,nr,num,number,row,rowid,rowname,rownames,rownumber,unnamed0,sno,slno,\
     srno,serial,serialno,serialnumber,caseno,obs,userid,customerid,patientid,studentid,passengerid,\
     nummer,laufendenummer,kennung,kennziffer,zeile,\
     número,numero,nº,núm,nro,código,codigo,identificador,índice,fila,\
     numéro,n°,identifiant,ligne,\
     identificação,linha,\
     编号,序号,学号,工号,编码,\
     №,番号,번호,номер",
);
/// The first and the last words of a longer name for an id.
pub const ID_STARTS: Words = Words("id,nº,n°,identificador,identifiant");
pub const ID_ENDS: Words = Words("id,uuid,guid,no,nr,编号,序号");
pub const COUNTS: Words = Words(
    "count,counts,freq,frequency,n,cases,rows,\
     anzahl,häufigkeit,fälle,\
     frecuencia,recuento,conteo,cantidad,casos,\
     effectif,effectifs,fréquence,nombre,\
     frequência,contagem,quantidade,\
     频数,计数,频次,人数,数量,\
     度数",
);
/// The last words of a name for numbers that tell people or things apart, if the numbers are long.
pub const SERIALS: Words = Words(
    "number,num,phone,telephone,mobile,tel,\
     nummer,telefon,handy,\
     número,numero,teléfono,móvil,matrícula,\
     numéro,téléphone,matricule,\
     telefone,celular,\
     学号,电话,手机号,号码,\
     学籍番号",
);
pub const NAMES: Words = Words(
    "name,names,surname,firstname,lastname,fullname,nickname,username,email,mail,\
     vorname,nachname,\
     nombre,apellido,apellidos,correo,\
     nom,prénom,courriel,\
     nome,sobrenome,\
     姓名,名字,邮箱,\
     naam,名前,氏名,имя",
);
pub const COMMENTS: Words = Words(
    "comment,comments,remark,remarks,notes,suggestions,\
     kommentar,kommentare,bemerkung,bemerkungen,anmerkung,anmerkungen,\
     comentario,comentarios,observaciones,sugerencias,\
     commentaire,commentaires,remarque,remarques,\
     comentário,comentários,observações,sugestões,\
     备注,\
     opmerkingen,備考,комментарий",
);
pub const OPEN_QUESTIONS: Words = Words("feedback,anything,explain,suggestions,comments");
pub const MEASURES: Words = Words(
    "year,years,age,old,hour,hours,minute,minutes,seconds,time,days,week,month,height,weight,mass,length,width,depth,\
     size,distance,speed,temperature,temp,dose,score,mark,marks,points,level,price,cost,income,revenue,budget,amount,\
     population,experience,cm,mm,km,kg,m,g,s,\
     jahr,alter,stunden,größe,gewicht,punkte,\
     año,años,edad,horas,altura,peso,puntos,\
     année,âge,heures,taille,poids,\
     ano,anos,idade,pontos,\
     年,年份,年龄,身高,体重,分数,\
     年齢",
);
