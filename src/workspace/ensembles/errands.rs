//! Engines share no memory. One that is growing a bag or a forest lends out some members, and others grow them.

use super::{Ensembles, Source};
use crate::budget::Slice;
use crate::ensemble::{EnsembleGrowth, parcel};
use crate::message;
use crate::table::Task;
use crate::workspace::cache::{Context, Key};
use crate::workspace::error::{Error, Halt, Outcome};
use crate::workspace::protocol::{Errand, Parcel};

#[derive(PartialEq)]
pub(super) struct UnderwayKey(pub Ensembles);

impl Key for UnderwayKey {
    /// The fold of the one whose growth paused last.
    type Value = Option<usize>;
    const KEPT: usize = 2;
}

#[derive(PartialEq)]
struct ErrandKey(Source, Errand);

impl Key for ErrandKey {
    type Value = EnsembleGrowth;
    const KEPT: usize = 1;
}

impl Ensembles {
    pub fn lend(&self, context: Context, engines: usize) -> Option<Errand> {
        let key = UnderwayKey(self.clone());
        let fold = context.cache.take(&key).filter(|_| self.options.method.draws_rows())?;
        context.cache.put(key, fold);
        let members = self.with_growth(context, fold, |growth| growth.lend(self.options.trees, engines));
        (!members.is_empty()).then_some(Errand { fold, first: members.start, count: members.len() })
    }

    pub fn run(&self, context: Context, errand: Errand) -> Outcome<Parcel> {
        self.check(errand)?;
        let start = |ErrandKey(source, errand): &ErrandKey| source.growth().starting_at(errand.first);
        let key = ErrandKey(self.source(errand.fold), errand);
        match context.cache.resume(key, start, |_, growth| growth.advance(errand.count, 0, context.budget))? {
            Slice::Paused(share) => Err(Halt::Paused { doing: message!("doing-growing-trees"), share }),
            Slice::Done(grown) => {
                let mut bytes = Vec::new();
                grown.members.iter().for_each(|member| parcel::write(member, &mut bytes));
                Ok(Parcel(bytes))
            }
        }
    }

    /// `bytes` are what [`Ensembles::run`] gave for the same spec.
    pub fn adopt(&self, context: Context, errand: Errand, mut bytes: &[u8]) -> Result<(), Error> {
        self.check(errand)?;
        for place in errand.first..errand.first + errand.count {
            let member = parcel::read(&mut bytes, self.holdout.data.task() == Task::Classify);
            let member = member.ok_or(Error::NoSuchMember(self.options.trees))?;
            self.with_growth(context, errand.fold, |growth| growth.adopt(place, member));
        }
        Ok(())
    }

    fn check(&self, Errand { fold, first, count }: Errand) -> Result<(), Error> {
        let exists =
            first.saturating_add(count) <= self.options.trees && fold.is_none_or(|it| it < self.holdout.fold_count());
        if exists && self.options.method.draws_rows() { Ok(()) } else { Err(Error::NoSuchMember(self.options.trees)) }
    }
}
