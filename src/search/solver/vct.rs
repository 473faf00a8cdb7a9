//! Victory by continuous threats: depth-first proof-number search (df-pn).
//!
//! A threat is a four, or any move after which the attacker would have a win by fours if the defender passed. A move
//! is tested for being one only when the search first turns to it, and the player's policy says when that is.

use super::context::{Search, Searched, possible_defences, ranked};
use super::goal::Limit;
use super::graph::{Edge, Graph, INFINITY, ProofNumbers};
use crate::search::budget::OutOfBudget;
use crate::search::position::Position;
use crate::search::position::shape::Shape;
use crate::search::position::threat::Threat;

/// What an attacker's move costs in each stage: threes and fours, twos, and the rest.
const STAGE_COSTS: [u32; 4] = [0, 8, 24, INFINITY];
/// A move costs one more for each this much that it ranks below the best of its stage.
const RANK_PER_COST: u32 = 30;
/// A four has one answer, so its proof number alone would make it look better than it is.
const FOUR_COST: u32 = 2;
/// As [`RANK_PER_COST`], for a defence.
const DEFENCE_RANK_PER_COST: u32 = 64;
/// The nodes for a first look for a win by fours.
const QUICK_VCF_NODES: u64 = 15;
/// The proof number of a move that the first look neither showed to be a threat nor ruled out.
const UNTESTED_THREAT: u32 = 100;

/// Sums stop here, well short of [`INFINITY`].
const MAX_SUM: u32 = 1 << 30;

/// The move that a node's numbers come from, and the number of the next best.
struct Selection {
    numbers: ProofNumbers,
    /// The index of an edge; `None` if it is time to list more moves.
    best: Option<usize>,
    second_best: u32,
}

impl Search<'_> {
    /// Whether the attacker wins by threats, whoever is to move. On its own move it must have no five to make.
    pub fn wins_by_threats(&mut self, position: &mut Position, limit: Limit) -> Searched<bool> {
        if self.memory.graph.is_full() {
            self.memory.graph.clear();
        }
        let root = self.memory.graph.node(limit.key(position.key()));
        self.search(position, root, limit, ProofNumbers { proof: INFINITY, disproof: INFINITY })?;
        Ok(self.memory.graph[root].numbers == ProofNumbers::WON)
    }

    /// Works on a node until one of its numbers reaches its threshold.
    fn search(
        &mut self,
        position: &mut Position,
        node: u32,
        limit: Limit,
        threshold: ProofNumbers,
    ) -> Searched<()> {
        self.counter.tick()?;
        let attacks = position.turn() == self.attacker;
        while !self.memory.graph[node].numbers.is_settled() {
            let Selection { numbers, best, second_best } = select(&self.memory.graph, node, attacks);
            self.memory.graph[node].numbers = numbers;
            if numbers == ProofNumbers::WON {
                self.store_win(position, node);
            }
            if numbers.proof >= threshold.proof || numbers.disproof >= threshold.disproof {
                break;
            }
            let Some(best) = best else {
                self.list_moves(position, node, limit)?;
                continue;
            };
            let Edge { cell, cost, node: child } = self.memory.graph.edges[best];
            let own = self.memory.graph[child].numbers;
            // The 1 + epsilon trick: going a quarter past the second best saves switching back and forth.
            let past_second = second_best.saturating_add(second_best / 4 + 1);
            let (limit, threshold) = if attacks {
                let proof = threshold.proof.min(past_second) - u32::from(cost);
                let disproof = (threshold.disproof - numbers.disproof).saturating_add(own.disproof);
                (limit.after_move(), ProofNumbers { proof, disproof })
            } else {
                let proof = (threshold.proof - numbers.proof).saturating_add(own.proof);
                let disproof = threshold.disproof.min(past_second) - u32::from(cost);
                (limit, ProofNumbers { proof, disproof })
            };
            position.after(cell, |next| {
                let child = match child {
                    Graph::UNVISITED => self.memory.graph.node(limit.key(next.key())),
                    known => known,
                };
                self.memory.graph.edges[best].node = child;
                self.search(next, child, limit, threshold)
            })?;
        }
        Ok(())
    }

    fn store_win(&mut self, position: &Position, node: u32) {
        let graph = &mut self.memory.graph;
        if position.turn() != self.attacker {
            let lengths = graph.edges(node).iter().map(|edge| graph[edge.node].length);
            graph[node].length = lengths.fold(graph[node].length, u16::max);
        } else if let Some((cell, length)) = graph.winning_move(node) {
            graph[node].length = length + u16::from(!position.faces_four());
            if !position.faces_four() {
                *self.killer(position) = Some(cell);
            }
        }
    }

    fn list_moves(&mut self, position: &mut Position, node: u32, limit: Limit) -> Searched<()> {
        if self.memory.graph.is_full() {
            return Err(OutOfBudget);
        }
        let first = self.memory.graph.edges.len() as u32;
        let unlisted = if position.turn() == self.attacker {
            self.list_threats(position, node, limit)
        } else {
            self.list_defences(position, node, limit)?
        };
        let graph = &mut self.memory.graph;
        graph[node].edges = first..graph.edges.len() as u32;
        graph[node].stage += 1;
        graph[node].unlisted = unlisted;
        Ok(())
    }

    /// Lists the attacker's next stage of moves: threes and fours, then twos, then the rest. Returns the proof number
    /// of those that are left.
    fn list_threats(&mut self, position: &mut Position, node: u32, limit: Limit) -> u32 {
        let (attacker, stage) = (self.attacker, usize::from(self.memory.graph[node].stage));
        let stage_of = |position: &Position, cell| match position.shapes(cell, attacker).into_iter().max() {
            Some(shape) if shape >= Shape::Three => 0,
            Some(shape) if shape >= Shape::Two => 1,
            _ => 2,
        };
        // Without a four to start from, only a three can threaten one.
        let is_last = stage == 2
            || position.faces_four()
            || limit.stones() <= 1
            || !(position.has(attacker, Threat::Four) || position.has(attacker, Threat::PossibleFoul));
        let moves = if limit.stones() == 0 {
            Vec::new()
        } else if position.faces_four() {
            let blocks = position.blocks();
            ranked(position, blocks)
        } else {
            ranked(position, position.empty_points().filter(|&cell| stage_of(position, cell) == stage))
        };
        let (killer, best_rank) = (*self.killer(position), moves.first().map_or(0, |&(_, rank)| rank));
        let graph = &mut self.memory.graph;
        let listed = graph[node].edges.clone();
        graph.edges.extend_from_within(listed.start as usize..listed.end as usize);
        for (cell, rank) in moves {
            let is_free_four = position.makes(cell, attacker, Threat::Four) && !position.faces_four();
            let cost = STAGE_COSTS[stage]
                + (best_rank - rank) as u32 / RANK_PER_COST
                + FOUR_COST * u32::from(is_free_four);
            let cost = if Some(cell) == killer { 0 } else { cost as u16 };
            graph.edges.push(Edge { cell, cost, node: Graph::UNVISITED });
        }
        if is_last { INFINITY } else { STAGE_COSTS[stage + 1] + 1 }
    }

    /// Lists the moves that leave the attacker no quick win by fours, or settles the node if there is no threat.
    /// Returns a finite proof number if the test for a threat was put off as too long.
    fn list_defences(&mut self, position: &mut Position, node: u32, limit: Limit) -> Searched<u32> {
        let settle = |search: &mut Self, numbers| {
            search.memory.graph[node].numbers = numbers;
            Ok(INFINITY)
        };
        if position.has(position.turn(), Threat::Five) {
            return settle(self, ProofNumbers::HELD);
        }
        if limit.stones() == 0 {
            let is_won = limit.has_ended_in_foul(position);
            return settle(self, if is_won { ProofNumbers::WON } else { ProofNumbers::HELD });
        }
        let threat = if self.memory.graph[node].stage == 0 {
            self.on(self.counter.capped(QUICK_VCF_NODES), |search| search.threat(position, limit))
        } else {
            Some(self.threat(position, limit)?)
        };
        let Some(threat) = threat else { return Ok(UNTESTED_THREAT) };
        let Some(threat) = threat else { return settle(self, ProofNumbers::HELD) };
        if self.wins_quickly(position, Limit::NONE) {
            return settle(self, ProofNumbers::HELD);
        }
        let (mut length, mut best_rank) = (threat.len().div_ceil(2), None);
        for (cell, rank) in possible_defences(position, &threat) {
            self.counter.tick()?;
            position.after(cell, |next| {
                let key = limit.key(next.key());
                let known = self.memory.graph.find(key);
                if known.is_none() && self.wins_quickly(next, limit) {
                    length = length.max(self.memory.vcf.line().count().div_ceil(2));
                } else {
                    let cost = (*best_rank.get_or_insert(rank) - rank) as u32 / DEFENCE_RANK_PER_COST;
                    let node = known.unwrap_or_else(|| self.memory.graph.node(key));
                    self.memory.graph.edges.push(Edge { cell, cost: cost as u16, node });
                }
            });
        }
        self.memory.graph[node].length = length as u16;
        Ok(INFINITY)
    }

    /// Whether the side to move has a win by fours that is soon found. One that is missed turns up in the graph,
    /// where fours are moves like any other.
    fn wins_quickly(&mut self, position: &mut Position, limit: Limit) -> bool {
        self.on(self.counter.capped(QUICK_VCF_NODES), |search| search.wins_by_fours(position, limit))
            == Some(true)
    }
}

/// Works out a node's numbers from its children's.
fn select(graph: &Graph, node: u32, attacks: bool) -> Selection {
    let this = &graph[node];
    if this.stage == 0 {
        return Selection { numbers: ProofNumbers::NEW, best: None, second_best: INFINITY };
    }
    if !attacks && this.unlisted != INFINITY {
        let numbers = ProofNumbers { proof: this.unlisted, disproof: 1 };
        return Selection { numbers, best: None, second_best: INFINITY };
    }
    // The side to move needs one move to work, and the other side needs them all to fail.
    let (mut least, mut best, mut second_best) = (this.unlisted, None, INFINITY);
    let mut all = u32::from(this.unlisted != INFINITY);
    for (index, edge) in (this.edges.start as usize..).zip(graph.edges(node)) {
        let ProofNumbers { proof, disproof } = graph[edge.node].numbers;
        let (to_work, to_fail) = if attacks { (proof, disproof) } else { (disproof, proof) };
        if to_work == 0 {
            let numbers = if attacks { ProofNumbers::WON } else { ProofNumbers::HELD };
            return Selection { numbers, best: None, second_best };
        }
        if to_fail == 0 {
            continue;
        }
        // Threats can come in any order, so a sum over them would count positions many times.
        all = if attacks && all > 0 { all.max(to_fail - 1) + 1 } else { (all + to_fail).min(MAX_SUM) };
        let to_work = to_work + u32::from(edge.cost);
        if to_work < least {
            (second_best, least, best) = (least, to_work, Some(index));
        } else {
            second_best = second_best.min(to_work);
        }
    }
    let (proof, disproof) = if attacks { (least, all) } else { (all, least) };
    Selection { numbers: ProofNumbers { proof, disproof }, best, second_best }
}
