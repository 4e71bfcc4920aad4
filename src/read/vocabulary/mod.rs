//! The words that the reader knows. All are known at once, since a table's language need not be the page's.
//!
//! Lists go in this order: English, German, Spanish, French, Portuguese, Chinese, and then any others.

mod calendar;
mod names;
mod scales;

pub use calendar::*;
pub use names::*;
pub use scales::*;

/// Words in small letters, with commas between them.
#[derive(Clone, Copy)]
pub struct Words(&'static str);

impl Words {
    pub fn iter(self) -> impl Iterator<Item = &'static str> {
        self.0.split(',')
    }

    pub fn has(self, word: &str) -> bool {
        self.iter().any(|known| known == word)
    }
}

/// Steps from the lowest up, with `<` between them. Each step has its spellings as [`Words`].
#[derive(Clone, Copy)]
pub struct OrdinalScale(&'static str);

impl OrdinalScale {
    pub fn place(self, word: &str) -> Option<usize> {
        self.0.split(" < ").position(|step| Words(step).has(word))
    }
}

pub const YES: Words = Words("yes,ja,sí,si,oui,sim,是,是的");
pub const NO: Words = Words("no,nein,non,não,nao,否,不是");
pub const TRUE: Words = Words("true,wahr,verdadero,vrai,verdadeiro");
pub const FALSE: Words = Words("false,falsch,falso,faux");
/// What people put in a column that they leave empty for no, beside [`YES`] and [`TRUE`].
pub const TICKS: Words = Words("x,✓,✔,✔️,☑,✅,√,y,1,checked");

/// They label a row below a table, from any of its cells.
pub const TOTALS: Words = Words(
    "total,totals,grand total,overall total,\
     summe,gesamt,insgesamt,gesamtsumme,gesamtergebnis,\
     totales,total general,suma total,\
     totaux,total général,\
     totais,total geral,\
     合计,总计,共计,总和,\
     totale,totaal,totalt,razem,итого,всего,合計,합계",
);
/// These are also grades and names, so they count only at the head of a row of numbers.
pub const SUMMARIES: Words = Words(
    "sum,average,averages,avg,class average,mean,median,std dev,stdev,standard deviation,\
     durchschnitt,klassendurchschnitt,mittelwert,schnitt,ø,standardabweichung,\
     suma,media,promedio,promedios,promedio general,mediana,desviación estándar,desviación típica,\
     somme,moyenne,moyennes,moyenne générale,moyenne de la classe,médiane,écart type,écart-type,\
     soma,média,médias,média geral,média da turma,desvio padrão,\
     平均,平均值,平均分,平均数,均值,总分,总数,中位数,标准差,\
     somma,som,gemiddelde,medel,średnia,среднее,平均値,평균",
);
/// Those of the two lists above that may be one more category, as between low and high.
pub const ALSO_CATEGORIES: Words = Words("average,mean,total,durchschnitt,media,promedio,moyenne,média,平均");
/// Max may be the last pupil, so these count only below a total.
pub const STATISTICS: Words = Words(
    "min,max,minimum,maximum,count,mode,range,sd,std,variance,\
     anzahl,varianz,spannweite,\
     mínimo,máximo,recuento,moda,varianza,\
     effectif,étendue,\
     contagem,variância,\
     最小值,最大值,最低分,最高分,人数,众数,方差",
);
