//! The moves of a record: a tree in a flat list, walked without recursion.

use super::{Coord, Record, Span};
use crate::rules::{Color, Move, Size};

/// A place in a record's tree of moves. In another record it names some other place, or an empty one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node(pub(super) u32);

impl Node {
    /// The position before move 1. Its notes are about the whole game.
    pub const ROOT: Self = Self(0);

    /// The node this many places on in the list; see [`Record::first_stones`].
    pub(crate) const fn later(self, places: usize) -> Self {
        Self(self.0 + places as u32)
    }

    /// Its place in its record's list of nodes.
    pub(crate) const fn index(self) -> usize {
        self.0 as usize
    }
}

/// A node's contents. The root is nobody's child or sibling, so 0 stands for none.
#[derive(Clone, Copy, Debug)]
pub(super) struct Links {
    pub coord: Coord,
    /// The colour that the file gives, if it does.
    pub color: Option<Color>,
    length: u16,
    start: u32,
    pub parent: u32,
    pub first_child: u32,
    pub last_child: u32,
    pub next_sibling: u32,
    /// One more than the index of the newest note.
    pub last_note: u32,
}

impl Links {
    pub const ROOT: Self = Self {
        coord: Coord::PASS,
        color: None,
        length: 0,
        start: 0,
        parent: 0,
        first_child: 0,
        last_child: 0,
        next_sibling: 0,
        last_note: 0,
    };

    #[inline(always)]
    fn leaf(parent: u32, coord: Coord, color: Option<Color>, span: Span) -> Self {
        let start = span.range().start as u32;
        let length = span.len().min(u16::MAX.into()) as u16;
        Self { coord, color, start, length, parent, ..Self::ROOT }
    }

    /// The node at this index, linked to its neighbours in the list.
    #[inline(always)]
    fn in_line(index: u32, coord: Coord, color: Option<Color>, span: Span) -> Self {
        Self { first_child: index + 1, last_child: index + 1, ..Self::leaf(index - 1, coord, color, span) }
    }

    /// Takes another node's move and notes, and keeps its own place in the tree.
    pub const fn take_move_of(&mut self, other: &Self) {
        let Self { parent, first_child, last_child, next_sibling, .. } = *self;
        *self = Self { parent, first_child, last_child, next_sibling, ..*other };
    }

    fn span(&self) -> Span {
        Span::new(self.start as usize, self.start as usize + usize::from(self.length))
    }

    pub fn swap_color(&mut self) {
        self.color = self.color.map(Color::opponent);
    }

    pub fn map_stone(&mut self, map: &mut impl FnMut(Coord, Span) -> Coord) {
        if self.coord != Coord::PASS {
            self.coord = map(self.coord, self.span());
        }
    }
}

/// A step of a depth-first walk.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Step {
    Enter(Node),
    Leave(Node),
}

fn linked(index: u32) -> Option<Node> {
    (index != 0).then_some(Node(index))
}

impl Record {
    /// Adds a move after `parent`: the continuation if it is the first, else a variation.
    pub fn add_move(&mut self, parent: Node, played: Move) -> Node {
        self.add_coord(parent, played.into(), None, Span::NONE)
    }

    /// The move made at a node; `None` at the root, and for a point that is off every board.
    pub fn move_at(&self, node: Node) -> Option<Move> {
        self.parent(node).and_then(|_| self.coord(node).on(Size::MAX))
    }

    /// The moves as they were played, without the root.
    pub fn main_line(&self) -> impl Iterator<Item = Node> {
        std::iter::successors(self.first_child(Node::ROOT), |&node| self.first_child(node))
    }

    /// The moves that follow a node: the continuation, then its alternatives.
    pub fn children(&self, node: Node) -> impl Iterator<Item = Node> {
        std::iter::successors(self.first_child(node), |&child| self.next_sibling(child))
    }

    /// The node that a move follows.
    pub fn parent(&self, node: Node) -> Option<Node> {
        if node == Node::ROOT {
            return None;
        }
        self.nodes.get(node.0 as usize).map(|links| Node(links.parent))
    }

    /// The number of moves over all variations.
    pub fn move_count(&self) -> usize {
        self.nodes.len() - 1
    }

    #[inline(always)]
    pub(crate) fn add_coord(&mut self, parent: Node, coord: Coord, color: Option<Color>, span: Span) -> Node {
        let index = self.nodes.len();
        if index > self.room || parent.0 as usize >= index {
            self.overflowed |= index > self.room;
            return parent;
        }
        self.nodes.push(Links::leaf(parent.0, coord, color, span));
        self.link(parent, index as u32);
        Node(index as u32)
    }

    /// Adds each move after the one before, as [`Self::add_coord`] would but faster, and returns the last.
    #[inline(always)]
    pub(crate) fn add_line(
        &mut self,
        parent: Node,
        mut moves: impl Iterator<Item = (Coord, Option<Color>, Span)>,
    ) -> Node {
        let first = self.nodes.len() as u32;
        while Self::fill_capacity(&mut self.nodes, self.room, &mut moves) {
            if self.nodes.len() > self.room {
                self.overflowed |= moves.count() > 0;
                break;
            }
            self.nodes.reserve(1);
        }
        self.attach_line(parent, first)
    }

    /// As [`Self::add_line`], and faster still, for moves that are counted already and name no colour.
    #[inline(always)]
    pub(crate) fn add_run(
        &mut self,
        parent: Node,
        moves: impl ExactSizeIterator<Item = (Coord, Span)>,
    ) -> Node {
        let first = self.nodes.len() as u32;
        let free = self.room.saturating_sub(self.move_count());
        self.overflowed |= moves.len() > free;
        let mut index = first - 1;
        self.nodes.extend(moves.take(free).map(move |(coord, span)| {
            index += 1;
            Links::in_line(index, coord, None, span)
        }));
        self.attach_line(parent, first)
    }

    /// Makes the nodes from `first` on, which are linked to their neighbours in the list, follow a parent.
    #[inline(always)]
    fn attach_line(&mut self, parent: Node, first: u32) -> Node {
        let last = self.nodes.len() as u32 - 1;
        if last < first {
            return parent;
        }
        let end = &mut self.nodes[last as usize];
        end.first_child = 0;
        end.last_child = 0;
        self.nodes[first as usize].parent = parent.0;
        self.link(parent, first);
        Node(last)
    }

    /// Adds nodes that are each linked to their neighbours in the list, and says whether it stopped because the list was full.
    /// The list never grows here, which keeps the loop in registers.
    #[inline(always)]
    fn fill_capacity(
        list: &mut Vec<Links>,
        room: usize,
        moves: &mut impl Iterator<Item = (Coord, Option<Color>, Span)>,
    ) -> bool {
        let mut nodes = std::mem::take(list);
        let end = nodes.capacity().min(room.saturating_add(1));
        while nodes.len() < end
            && let Some((coord, color, span)) = moves.next()
        {
            nodes.push(Links::in_line(nodes.len() as u32, coord, color, span));
        }
        *list = nodes;
        list.len() >= end
    }

    #[inline(always)]
    fn link(&mut self, parent: Node, child: u32) {
        let links = &mut self.nodes[parent.0 as usize];
        match std::mem::replace(&mut links.last_child, child) {
            0 => links.first_child = child,
            previous => {
                self.nodes[previous as usize].next_sibling = child;
                self.has_variations = true;
            }
        }
    }

    /// Copies the main line's first stones into the buffer, so that they can be played in bulk.
    ///
    /// It stops at a pass, a stone off the board, a wrong colour, or a move that is not the next node in the list.
    /// So the stone at index `n` is the node `Node::ROOT.later(n + 1)`.
    #[inline(never)]
    pub(crate) fn first_stones<'a>(&self, size: Size, first: Color, buffer: &'a mut [Move]) -> &'a [Move] {
        let mut count = 0;
        let mut child = self.nodes[0].first_child;
        let mut waiting = first.opponent() as u8;
        for (stone, links) in buffer.iter_mut().zip(&self.nodes[1..]) {
            // As numbers, the colours take one comparison.
            if child as usize != count + 1 || links.color.map_or(2, |color| color as u8) == waiting {
                break;
            }
            let Some(point) = size.point(links.coord.column(), links.coord.row()) else { break };
            *stone = point.into();
            count += 1;
            child = links.first_child;
            waiting ^= 1;
        }
        &buffer[..count]
    }

    #[inline]
    pub(super) fn links(&self, node: Node) -> &Links {
        self.nodes.get(node.0 as usize).unwrap_or(&Links::ROOT)
    }

    pub(super) fn links_mut(&mut self, node: Node) -> Option<&mut Links> {
        self.nodes.get_mut(node.0 as usize)
    }

    #[inline]
    pub(crate) fn coord(&self, node: Node) -> Coord {
        self.links(node).coord
    }

    #[inline]
    pub(crate) fn stated_color(&self, node: Node) -> Option<Color> {
        self.links(node).color
    }

    pub(crate) fn span(&self, node: Node) -> Span {
        self.links(node).span()
    }

    #[inline]
    pub(crate) fn first_child(&self, node: Node) -> Option<Node> {
        linked(self.links(node).first_child)
    }

    pub(crate) fn next_sibling(&self, node: Node) -> Option<Node> {
        linked(self.links(node).next_sibling)
    }

    /// Whether a move is an alternative to another, not its parent's continuation.
    pub(crate) fn starts_variation(&self, node: Node) -> bool {
        self.parent(node).is_some_and(|parent| self.first_child(parent) != Some(node))
    }

    pub(crate) const fn has_variations(&self) -> bool {
        self.has_variations
    }

    /// The node after this many moves of the main line.
    pub(crate) fn main_node(&self, moves: usize) -> Option<Node> {
        std::iter::once(Node::ROOT).chain(self.main_line()).nth(moves)
    }

    /// Where the main line's move with this number is written.
    pub(crate) fn span_of_move(&self, number: usize) -> Span {
        self.main_node(number).map_or(Span::NONE, |node| self.span(node))
    }

    /// Every move, depth first, the main line first.
    pub(crate) fn walk(&self) -> impl Iterator<Item = Step> {
        std::iter::successors(self.first_child(Node::ROOT).map(Step::Enter), |&step| match step {
            Step::Enter(node) => Some(self.first_child(node).map_or(Step::Leave(node), Step::Enter)),
            Step::Leave(node) => {
                self.next_sibling(node).map(Step::Enter).or(linked(self.links(node).parent).map(Step::Leave))
            }
        })
    }

    /// Every move that is in the tree, depth first.
    pub(crate) fn all_moves(&self) -> impl Iterator<Item = Node> {
        self.walk().filter_map(|step| if let Step::Enter(node) = step { Some(node) } else { None })
    }

    /// Drops whatever follows a node.
    pub(crate) fn cut_after(&mut self, node: Node) {
        let mut kept = Self { nodes: vec![Links::ROOT], has_variations: false, ..Self::new() };
        if let Some(links) = self.links_mut(node) {
            links.first_child = 0;
            links.last_child = 0;
        }
        // Copied afresh, so that the count of moves stays the length of the list.
        kept.nodes[0].last_note = self.nodes[0].last_note;
        let mut at = Node::ROOT;
        for step in self.walk() {
            at = match step {
                Step::Enter(old) => {
                    let links = self.links(old);
                    let new = kept.add_coord(at, links.coord, links.color, links.span());
                    kept.nodes[new.0 as usize].last_note = links.last_note;
                    new
                }
                Step::Leave(_) => Node(kept.links(at).parent),
            };
        }
        self.nodes = kept.nodes;
        self.has_variations = kept.has_variations;
    }
}
