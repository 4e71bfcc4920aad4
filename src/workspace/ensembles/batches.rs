//! Engines share no memory. One that is growing a bag or a forest assigns batches of members to others.

use super::{Ensembles, MemberInputs, UnderwayKey};
use crate::budget::Slice;
use crate::ensemble::{EnsembleGrowth, encoding};
use crate::message;
use crate::table::Task;
use crate::workspace::cache::{Context, Key};
use crate::workspace::error::{Error, Halt, Outcome};
use crate::workspace::protocol::{Batch, EncodedMembers};

#[derive(PartialEq)]
struct BatchKey(MemberInputs, Batch);

impl Key for BatchKey {
    type Value = EnsembleGrowth;
    const KEPT: usize = 1;
}

impl Ensembles {
    pub fn assign_batch(&self, context: Context, engines: usize) -> Option<Batch> {
        let key = UnderwayKey(self.clone());
        let fold = context.cache.take(&key).filter(|_| self.options.method.draws_rows())?;
        context.cache.put(key, fold);
        let members = self.with_growth(context, fold, |growth| growth.assign_batch(self.options.trees, engines));
        (!members.is_empty()).then_some(Batch { fold, first: members.start, count: members.len() })
    }

    pub fn grow_batch(&self, context: Context, batch: Batch) -> Outcome<EncodedMembers> {
        self.check(batch)?;
        let start = |BatchKey(inputs, batch): &BatchKey| inputs.growth().starting_at(batch.first);
        let key = BatchKey(self.member_inputs(batch.fold), batch);
        match context.cache.resume(key, start, |_, growth| growth.advance(batch.count, 0, context.budget))? {
            Slice::Paused(share) => Err(Halt::Paused { doing: message!("doing-growing-trees"), share }),
            Slice::Done(grown) => {
                let mut bytes = Vec::new();
                grown.members.iter().for_each(|member| encoding::write(member, &mut bytes));
                Ok(EncodedMembers(bytes))
            }
        }
    }

    /// `bytes` are what [`Ensembles::grow_batch`] gave for the same spec.
    pub fn adopt(&self, context: Context, batch: Batch, mut bytes: &[u8]) -> Result<(), Error> {
        self.check(batch)?;
        for place in batch.first..batch.first + batch.count {
            let member = encoding::read(&mut bytes, self.holdout.data.task() == Task::Classify);
            let member = member.ok_or(Error::NoSuchMember(self.options.trees))?;
            self.with_growth(context, batch.fold, |growth| growth.adopt(place, member));
        }
        Ok(())
    }

    fn check(&self, Batch { fold, first, count }: Batch) -> Result<(), Error> {
        let exists =
            first.saturating_add(count) <= self.options.trees && fold.is_none_or(|it| it < self.holdout.fold_count());
        if exists && self.options.method.draws_rows() { Ok(()) } else { Err(Error::NoSuchMember(self.options.trees)) }
    }
}
