/-! ## Sudoku

Read this part to see what the theorems at the end say. Lean checks all the rest. -/

/-- `cell 1 6` is r1c6, the number 16. -/
def cell (row column : Nat) : Nat := 10 * row + column

def nine : List Nat := [1, 2, 3, 4, 5, 6, 7, 8, 9]

def rows : List (List Nat) := [
  [11, 12, 13, 14, 15, 16, 17, 18, 19], [21, 22, 23, 24, 25, 26, 27, 28, 29],
  [31, 32, 33, 34, 35, 36, 37, 38, 39], [41, 42, 43, 44, 45, 46, 47, 48, 49],
  [51, 52, 53, 54, 55, 56, 57, 58, 59], [61, 62, 63, 64, 65, 66, 67, 68, 69],
  [71, 72, 73, 74, 75, 76, 77, 78, 79], [81, 82, 83, 84, 85, 86, 87, 88, 89],
  [91, 92, 93, 94, 95, 96, 97, 98, 99]]
def columns : List (List Nat) := [
  [11, 21, 31, 41, 51, 61, 71, 81, 91], [12, 22, 32, 42, 52, 62, 72, 82, 92],
  [13, 23, 33, 43, 53, 63, 73, 83, 93], [14, 24, 34, 44, 54, 64, 74, 84, 94],
  [15, 25, 35, 45, 55, 65, 75, 85, 95], [16, 26, 36, 46, 56, 66, 76, 86, 96],
  [17, 27, 37, 47, 57, 67, 77, 87, 97], [18, 28, 38, 48, 58, 68, 78, 88, 98],
  [19, 29, 39, 49, 59, 69, 79, 89, 99]]
def boxes : List (List Nat) := [
  [11, 12, 13, 21, 22, 23, 31, 32, 33], [14, 15, 16, 24, 25, 26, 34, 35, 36],
  [17, 18, 19, 27, 28, 29, 37, 38, 39], [41, 42, 43, 51, 52, 53, 61, 62, 63],
  [44, 45, 46, 54, 55, 56, 64, 65, 66], [47, 48, 49, 57, 58, 59, 67, 68, 69],
  [71, 72, 73, 81, 82, 83, 91, 92, 93], [74, 75, 76, 84, 85, 86, 94, 95, 96],
  [77, 78, 79, 87, 88, 89, 97, 98, 99]]
def diagonals : List (List Nat) := [
  [11, 22, 33, 44, 55, 66, 77, 88, 99], [19, 28, 37, 46, 55, 64, 73, 82, 91]]
def windows : List (List Nat) := [
  [22, 23, 24, 32, 33, 34, 42, 43, 44], [26, 27, 28, 36, 37, 38, 46, 47, 48],
  [21, 25, 29, 31, 35, 39, 41, 45, 49], [62, 63, 64, 72, 73, 74, 82, 83, 84],
  [66, 67, 68, 76, 77, 78, 86, 87, 88], [61, 65, 69, 71, 75, 79, 81, 85, 89],
  [12, 13, 14, 52, 53, 54, 92, 93, 94], [16, 17, 18, 56, 57, 58, 96, 97, 98],
  [11, 15, 19, 51, 55, 59, 91, 95, 99]]
def disjointGroups : List (List Nat) := [
  [11, 14, 17, 41, 44, 47, 71, 74, 77], [12, 15, 18, 42, 45, 48, 72, 75, 78],
  [13, 16, 19, 43, 46, 49, 73, 76, 79], [21, 24, 27, 51, 54, 57, 81, 84, 87],
  [22, 25, 28, 52, 55, 58, 82, 85, 88], [23, 26, 29, 53, 56, 59, 83, 86, 89],
  [31, 34, 37, 61, 64, 67, 91, 94, 97], [32, 35, 38, 62, 65, 68, 92, 95, 98],
  [33, 36, 39, 63, 66, 69, 93, 96, 99]]

def cells : List Nat := rows.flatten

/-- The houses of the common variants. Any other is defined beside its grid. -/
def classic : List (List Nat) := rows ++ (columns ++ boxes)
def sudokuX : List (List Nat) := classic ++ diagonals
def windoku : List (List Nat) := classic ++ windows

/-- Nine rows of nine lists of candidates. -/
abbrev Grid := List (List (List Nat))

def marks (grid : Grid) (c : Nat) : List Nat := (grid.getD (c / 10 - 1) []).getD (c % 10 - 1) []

/-- `s` gives each cell one of its candidates, and each house the digits 1 to 9 in some order. -/
def Solves (houses : List (List Nat)) (grid : Grid) (s : Nat → Nat) : Prop :=
  (∀ c ∈ cells, s c ∈ marks grid c) ∧ ∀ house ∈ houses, (house.map s).Perm nine

def AtMostOneSolution (houses : List (List Nat)) (grid : Grid) : Prop :=
  ∀ s t, Solves houses grid s → Solves houses grid t → ∀ c ∈ cells, s c = t c

/-! ## The rules of proof, each shown to be sound -/

/-- `on 164` says that r1c6 is 4. -/
inductive Node where
  | on (candidate : Nat) | not (a : Node) | or (a b : Node) | never
  deriving DecidableEq

def On (s : Nat → Nat) (x : Nat) : Prop := s (x / 10) = x % 10

def Node.Holds (s : Nat → Nat) : Node → Prop
  | .on x => On s x
  | .not a => ¬ a.Holds s
  | .or a b => a.Holds s ∨ b.Holds s
  | .never => False

def Node.neg : Node → Node
  | .not a => a
  | a => .not a

theorem neg_holds {s} (a : Node) : a.neg.Holds s ↔ ¬ a.Holds s := by
  cases a <;> simp [Node.neg, Node.Holds]

def yes (x : Nat) : Node := .on x
def no (x : Nat) : Node := .not (.on x)
def any (parts : List Node) : Node := parts.foldr .or .never

theorem any_holds {s} (parts : List Node) : (any parts).Holds s ↔ ∃ a ∈ parts, a.Holds s := by
  induction parts with
  | nil => simp [any, Node.Holds]
  | cons a rest ih => simp [← ih]; simp [any, Node.Holds]

structure Setting where
  houses : List (List Nat)
  grid : Grid
  /-- The puzzle that is assumed to have one solution, if any is. -/
  unique : Option Grid

def Setting.Admits (P : Setting) (s : Nat → Nat) : Prop :=
  Solves P.houses P.grid s ∧ ∀ puzzle, P.unique = some puzzle → AtMostOneSolution P.houses puzzle

/-- In every solution, one of the nodes of the clause holds. -/
structure Fact (P : Setting) where
  clause : List Node
  sound : ∀ s, P.Admits s → ∃ a ∈ clause, a.Holds s

variable {P : Setting}

/-- A rule that is misapplied gives a fact that says nothing. -/
def Fact.given (ok : Bool) (clause : List Node)
    (h : ok = true → ∀ s, P.Admits s → ∃ a ∈ clause, a.Holds s) : Fact P where
  clause := cond ok clause [.not .never]
  sound s hs := by
    cases ok
    · simp [Node.Holds]
    · exact h rfl s hs

theorem on_iff {s c d} (h : d < 10) : On s (10 * c + d) ↔ s c = d := by
  have : (10 * c + d) / 10 = c ∧ (10 * c + d) % 10 = d := by omega
  rw [On, this.1, this.2]

/-- The same as looking through `cells`, and quicker. -/
def isCell (c : Nat) : Bool := Nat.ble 11 c && Nat.ble c 99 && !Nat.beq (c % 10) 0

theorem isCell_iff {c} : isCell c ↔ c ∈ cells :=
  ⟨fun h => (by decide +kernel : ∀ c < 100, isCell c → c ∈ cells) c (by simp [isCell] at h; omega) h,
    (by decide +kernel : ∀ c ∈ cells, isCell c) c⟩

attribute [simp] isCell_iff

def cellHas (c : Nat) : Fact P :=
  .given (isCell c && (marks P.grid c).all (· < 10)) ((marks P.grid c).map fun d => yes (10 * c + d)) <| by
    intro ok s hs
    simp at ok
    have m := hs.1.1 c ok.1
    exact ⟨_, List.mem_map_of_mem m, (on_iff (ok.2 _ m)).2 rfl⟩

def gone (x : Nat) : Fact P :=
  .given (isCell (x / 10) && !(marks P.grid (x / 10)).contains (x % 10)) [no x] <| by
    intro ok s hs
    simp at ok
    exact ⟨_, List.mem_singleton_self _, fun h : s _ = _ => ok.2 (h ▸ hs.1.1 _ ok.1)⟩

/-- Houses count from 0, in the order of their list. -/
def Setting.house (P : Setting) (i : Nat) : List Nat := P.houses.getD i []

theorem house_perm {s i c} (hs : P.Admits s) (h : c ∈ P.house i) : ((P.house i).map s).Perm nine := by
  apply hs.1.2
  unfold Setting.house at *
  grind

def houseHas (i d : Nat) : Fact P :=
  .given (!(P.house i).isEmpty && nine.contains d)
    (((P.house i).filter fun c => (marks P.grid c).contains d || !isCell c).map fun c => yes (10 * c + d)) <| by
    intro ok s hs
    simp at ok
    obtain ⟨_, some⟩ := List.exists_mem_of_ne_nil _ ok.1
    obtain ⟨c, hc, rfl⟩ := List.mem_map.1 ((house_perm hs some).mem_iff.2 ok.2)
    have small : s c < 10 := (by decide : ∀ d ∈ nine, d < 10) _ ok.2
    refine ⟨_, List.mem_map_of_mem (List.mem_filter.2 ⟨hc, ?_⟩), (on_iff small).2 rfl⟩
    have := hs.1.1 c
    grind [isCell_iff]

/-- Candidates of which at most one is true. -/
inductive Cover where
  | inCell (c : Nat) | inHouse (i d : Nat)
  deriving DecidableEq

def Cover.has (P : Setting) : Cover → Nat → Bool
  | .inCell c, x => Nat.beq (x / 10) c
  | .inHouse i d, x => Nat.beq (x % 10) d && (P.house i).any (Nat.beq (x / 10))

theorem eq_of_nodup {s : Nat → Nat} {l : List Nat} (h : (l.map s).Nodup) :
    ∀ a ∈ l, ∀ b ∈ l, s a = s b → a = b := by
  induction l <;> grind

theorem at_most_one {s x y} {u : Cover} (hs : P.Admits s) (hx : u.has P x) (hy : u.has P y)
    (sx : On s x) (sy : On s y) : x = y := by
  unfold On at sx sy
  cases u <;> simp [Cover.has] at hx hy
  · rw [hx] at sx; rw [hy] at sy; omega
  · have := eq_of_nodup ((house_perm hs hx.2).nodup_iff.2 (by decide)) _ hx.2 _ hy.2 (by omega)
    omega

def notBoth (u : Cover) (x y : Nat) : Fact P :=
  .given (u.has P x && u.has P y && x != y) [no x, no y] <| by
    intro ok s hs
    simp at ok
    have := at_most_one hs ok.1.1 ok.1.2
    simp [no, Node.Holds]
    grind

def somePart (parts : List Node) : Fact P where
  clause := .not (any parts) :: parts
  sound s _ := by
    have := any_holds (s := s) parts
    simp [Node.Holds]
    grind

def byPart (parts : List Node) (a : Node) : Fact P :=
  .given (parts.contains a) [any parts, a.neg] <| by
    intro ok s _
    simp [any_holds, neg_holds]
    grind

/-- What is known under a supposition. Candidates are kept as bits, for speed. -/
structure Known where
  on : Nat
  off : Nat
  others : List Node

def bit (n i : Nat) : Bool := Nat.beq (Nat.mod (Nat.shiftRight n i) 2) 1

@[simp] theorem bit_eq (n i : Nat) : bit n i = n.testBit i := by
  rw [Nat.testBit_eq_decide_div_mod_eq, ← Nat.shiftRight_eq_div_pow, Bool.eq_iff_iff]
  exact ⟨fun h => decide_eq_true (Nat.eq_of_beq_eq_true h), fun h => Nat.beq_eq ▸ of_decide_eq_true h⟩

def Known.has (k : Known) : Node → Bool
  | .on x => bit k.on x
  | .not (.on x) => bit k.off x
  | a => k.others.contains a

def Known.add (k : Known) (a : Node) : Known :=
  match k, a with
  | ⟨on, off, others⟩, .on x => ⟨on ||| 2 ^ x, off, others⟩
  | ⟨on, off, others⟩, .not (.on x) => ⟨on, off ||| 2 ^ x, others⟩
  | ⟨on, off, others⟩, a => ⟨on, off, a :: others⟩

def Known.Right (k : Known) (s : Nat → Nat) : Prop := ∀ a, k.has a → a.Holds s

theorem add_right {s a} {k : Known} (hk : k.Right s) (ha : a.Holds s) : (k.add a).Right s := by
  intro b
  have := hk b
  unfold Known.add Known.has at *
  split <;> split <;> simp_all [Nat.testBit_two_pow] <;> grind

def denying (clause : List Node) : Known := clause.foldr (fun a k => k.add a.neg) ⟨0, 0, []⟩

theorem denying_right {s} (clause : List Node) (h : ∀ a ∈ clause, ¬ a.Holds s) : (denying clause).Right s := by
  induction clause with
  | nil => intro a; unfold Known.has; split <;> simp [denying]
  | cons a rest ih => exact add_right (ih (by grind)) ((neg_holds a).2 (by grind))

def Known.left (k : Known) (f : Fact P) : List Node := f.clause.filter fun a => !k.has a.neg

theorem left_holds {s} {k : Known} (hs : P.Admits s) (hk : k.Right s) (f : Fact P) :
    ∃ a ∈ k.left f, a.Holds s := by
  obtain ⟨a, m, h⟩ := f.sound s hs
  refine ⟨a, List.mem_filter.2 ⟨m, ?_⟩, h⟩
  have := hk a.neg
  grind [neg_holds]

def covered (P : Setting) (covers : List Cover) : Node → Bool
  | .on x => covers.any (·.has P x)
  | _ => false

/-- The bases are disjoint and lie in the covers. -/
def fits (P : Setting) (covers : List Cover) : List (List Node) → Bool
  | [] => true
  | base :: rest => base.all (fun a => covered P covers a && rest.all (!·.contains a)) && fits P covers rest

theorem pigeonhole {s} (hs : P.Admits s) (all : List Cover) (bases : List (List Node)) :
    ∀ free : List Cover, fits P all bases →
      (∀ base ∈ bases, ∃ a ∈ base, a.Holds s ∧ ∀ x, a = .on x → ∀ u ∈ all, u.has P x → u ∈ free) →
      bases.length ≤ free.length := by
  induction bases with
  | nil => simp
  | cons base rest ih =>
    intro free ok met
    simp [fits] at ok
    obtain ⟨a, ma, ha, room⟩ := met base (by simp)
    obtain ⟨inside, apart⟩ := ok.1 a ma
    cases a <;> simp [covered] at inside
    obtain ⟨u, mu, hu⟩ := inside
    have taken := room _ rfl u mu hu
    have := ih (free.erase u) ok.2 <| by
      intro other mo
      obtain ⟨b, mb, hb, room⟩ := met other (by simp [mo])
      refine ⟨b, mb, hb, fun y e v mv hv => (List.mem_erase_of_ne ?_).2 (room y e v mv hv)⟩
      rintro rfl
      subst e
      exact apart other mo (at_most_one hs hu hv ha hb ▸ mb)
    have := List.length_erase_of_mem taken
    have := List.length_pos_of_mem taken
    simp; omega

/-- Each hint leaves one node open, until one leaves none or the bases outnumber their covers. -/
def refutes (bases : List (Fact P)) (covers : List Cover) : List (Fact P) → Known → Bool
  | [], k => covers.length < bases.length && fits P covers (bases.map k.left)
  | hint :: hints, k =>
    match k.left hint with
    | [] => true
    | [a] => refutes bases covers hints (k.add a)
    | _ => false

theorem refutes_sound {s} (hs : P.Admits s) (bases : List (Fact P)) (covers hints) :
    ∀ k : Known, k.Right s → refutes bases covers hints k → False := by
  induction hints with
  | nil =>
    intro k hk ok
    simp [refutes] at ok
    have := pigeonhole hs covers _ covers ok.2 <| by
      intro _ m
      obtain ⟨f, _, rfl⟩ := List.mem_map.1 m
      obtain ⟨a, ma, ha⟩ := left_holds hs hk f
      exact ⟨a, ma, ha, fun _ _ _ m _ => m⟩
    simp at this; omega
  | cons hint hints ih =>
    intro k hk ok
    obtain ⟨a, ma, ha⟩ := left_holds hs hk hint
    unfold refutes at ok
    split at ok
    · simp_all
    · exact ih _ (add_right hk (by simp_all)) ok
    · contradiction

def count (clause : List Node) (hints bases : List (Fact P)) (covers : List Cover)
    (ok : refutes bases covers hints (denying clause) = true := by decide +kernel) : Fact P where
  clause := clause
  sound s hs := Classical.byContradiction fun h =>
    refutes_sound hs bases covers hints _ (denying_right clause (by grind)) ok

def rup (clause : List Node) (hints : List (Fact P))
    (ok : refutes [] [] hints (denying clause) = true := by decide +kernel) : Fact P :=
  count clause hints [] [] ok

/-- Cells with two digits each. -/
abbrev Pattern := List (Nat × Nat × Nat)

/-- Each way to fill these cells from the pattern, as pairs of the digit taken and the digit left. -/
def fillings (p : Pattern) : List Nat → List (List (Nat × Nat))
  | [] => [[]]
  | c :: rest =>
    match p.lookup c with
    | none => fillings p rest
    | some (a, b) => (fillings p rest).flatMap fun f => [(a, b) :: f, (b, a) :: f]

def isDeadly (P : Setting) (p : Pattern) (puzzle : Grid) : Bool :=
  !p.isEmpty
  && p.all (fun (c, a, b) => isCell c && a != b && (marks P.grid c).all (· < 10)
    && (marks puzzle c).contains a && (marks puzzle c).contains b)
  && cells.all (fun c => (marks P.grid c).all (marks puzzle c).contains)
  && P.houses.all fun house => (fillings p house).all fun f =>
    !decide (f.map (·.1)).Nodup || (f.map (·.2)).isPerm (f.map (·.1))

def swapped (p : Pattern) (s : Nat → Nat) (c : Nat) : Nat :=
  match p.lookup c with
  | none => s c
  | some (a, b) => if s c = a then b else a

theorem swapped_house {p : Pattern} {s} (inside : ∀ c a b, p.lookup c = some (a, b) → s c = a ∨ s c = b)
    (house : List Nat) : ∃ f ∈ fillings p house, ∃ rest,
      (house.map s).Perm (f.map (·.1) ++ rest) ∧ (house.map (swapped p s)).Perm (f.map (·.2) ++ rest) := by
  induction house with
  | nil => exact ⟨[], by simp [fillings], [], by simp⟩
  | cons c house ih =>
    obtain ⟨f, mf, rest, before, after⟩ := ih
    match e : p.lookup c with
    | none =>
      refine ⟨f, by simpa [fillings, e] using mf, s c :: rest, (before.cons _).trans List.perm_middle.symm, ?_⟩
      have : swapped p s c = s c := by simp [swapped, e]
      exact this ▸ (after.cons _).trans List.perm_middle.symm
    | some (a, b) =>
      refine ⟨(s c, swapped p s c) :: f, ?_, rest, before.cons _, after.cons _⟩
      have := inside c a b e
      simp [fillings, swapped, e]
      exact ⟨f, mf, by grind⟩

theorem mem_of_lookup {p : Pattern} {c ab} (h : p.lookup c = some ab) : (c, ab) ∈ p := by
  obtain ⟨_, _, rfl, _⟩ := List.lookup_eq_some_iff.1 h
  simp

/-- If no guardian were true, swapping the pattern's digits would give a second solution. -/
def deadly (p : Pattern) : Fact P :=
  .given (P.unique.any (isDeadly P p))
    (p.flatMap fun (c, a, b) => ((marks P.grid c).filter fun d => d != a && d != b).map fun d => yes (10 * c + d)) <| by
    intro ok s hs
    obtain ⟨puzzle, assumed, ok⟩ := (Option.any_eq_true _ _).1 ok
    simp [isDeadly] at ok
    obtain ⟨⟨⟨nonempty, shape⟩, wider⟩, closed⟩ := ok
    refine Classical.byContradiction fun unguarded => ?_
    have inside : ∀ c a b, p.lookup c = some (a, b) → s c = a ∨ s c = b := by
      intro c a b e
      have m := mem_of_lookup e
      have ⟨⟨⟨⟨mc, _⟩, small⟩, _⟩, _⟩ := shape c a b m
      have marked := hs.1.1 c mc
      refine Classical.byContradiction fun other => unguarded ⟨yes (10 * c + s c), ?_, (on_iff (small _ marked)).2 rfl⟩
      exact List.mem_flatMap.2 ⟨_, m, List.mem_map_of_mem (List.mem_filter.2 ⟨marked, by grind⟩)⟩
    have first : Solves P.houses puzzle s := ⟨fun c m => wider c m _ (hs.1.1 c m), hs.1.2⟩
    have second : Solves P.houses puzzle (swapped p s) := by
      refine ⟨fun c m => ?_, fun house m => ?_⟩
      · unfold swapped
        split
        · exact first.1 c m
        · next a b e => have := shape c a b (mem_of_lookup e); grind
      · obtain ⟨f, mf, rest, before, after⟩ := swapped_house inside house
        have whole := before.symm.trans (hs.1.2 house m)
        have distinct := (List.nodup_append.1 (whole.nodup_iff.2 (by decide))).1
        have same := List.isPerm_iff.1 ((closed house m f mf).resolve_left (not_not_intro distinct))
        exact after.trans ((same.append_right rest).trans whole)
    obtain ⟨⟨c, a, b⟩, tail, rfl⟩ := List.exists_cons_of_ne_nil nonempty
    have ⟨⟨⟨⟨mc, differ⟩, _⟩, _⟩, _⟩ := shape c a b (by simp)
    have := hs.2 puzzle assumed _ _ first second c mc
    simp [swapped] at this
    grind

theorem Fact.removes (f : Fact P) {s} (hs : P.Admits s) (c d : Nat)
    (ok : f.clause = [no (10 * c + d)] ∧ d < 10 := by decide +kernel) : s c ≠ d := by
  simpa [ok.1, no, Node.Holds, on_iff ok.2] using f.sound s hs

theorem Fact.places (f : Fact P) {s} (hs : P.Admits s) (among : List Nat) (d : Nat)
    (ok : f.clause ⊆ among.map (fun c => yes (10 * c + d)) ∧ d < 10 := by decide +kernel) :
    ∃ c ∈ among, s c = d := by
  obtain ⟨a, m, h⟩ := f.sound s hs
  obtain ⟨c, mc, rfl⟩ := List.mem_map.1 (ok.1 m)
  exact ⟨c, mc, (on_iff ok.2).1 h⟩

/-! ## The grid, the argument and the theorems -/

namespace Als

def grid : Grid := [
  [[1,2,3], [1,2,4,8], [9], [2,3,8], [7], [1,2,3,4], [5], [2,4,6], [2,6,8]],
  [[5], [1,2,4,8], [3,4], [6], [1,2,3,8], [9], [2,8], [2,4], [7]],
  [[6], [2,4,8], [7], [2,8], [5], [2,4], [1], [9], [3]],
  [[1,2,3], [5], [3,4], [2,3,9], [2,3,4,9], [7], [2,3,6,9], [8], [1,2,6]],
  [[2,3], [2,9], [6], [1], [2,3,9], [8], [7], [5], [4]],
  [[7], [1,2,4,9], [8], [5], [2,3,4,9], [6], [2,3,9], [1,2,3], [1,2]],
  [[4], [3], [1,2], [8,9], [6,8,9], [1,2], [6,8], [7], [5]],
  [[9], [6], [1,2], [7], [1,2,3,8], [5], [4], [1,2,3], [1,2,8]],
  [[8], [7], [5], [4], [1,2,3,6], [1,2,3], [2,3,6], [1,2,3,6], [9]]]

def solution : Grid := [
  [[2], [1], [9], [3], [7], [4], [5], [6], [8]],
  [[5], [8], [3], [6], [1], [9], [2], [4], [7]],
  [[6], [4], [7], [8], [5], [2], [1], [9], [3]],
  [[1], [5], [4], [2], [3], [7], [9], [8], [6]],
  [[3], [2], [6], [1], [9], [8], [7], [5], [4]],
  [[7], [9], [8], [5], [4], [6], [3], [2], [1]],
  [[4], [3], [2], [9], [6], [1], [8], [7], [5]],
  [[9], [6], [1], [7], [8], [5], [4], [3], [2]],
  [[8], [7], [5], [4], [2], [3], [6], [1], [9]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, none⟩

def node1 : List Node := [yes 278, yes 778]

def node2 : List Node := [.not (any node1), no 776]

/-- if r2c7 is not 2, then 8 is in r27c7 and r7c7 is 6 -/
noncomputable def line3 : Fact setting := rup [yes 272, .not (any node2)]
  [cellHas 27, notBoth (.inHouse 15 8) 278 778, byPart node1 (yes 278), cellHas 77, somePart node2]

/-- if 8 is in r27c7 and r7c7 is 6, then r9c8 is not 6 -/
noncomputable def line4 : Fact setting := rup [any node2, no 986]
  [byPart node2 (no 776), notBoth (.inHouse 26 6) 986 776]

def node5 : List Node := [yes 681, yes 881, yes 981]

/-- if there is no 1 in r689c8, then r9c8 is 6 -/
noncomputable def line6 : Fact setting := count [any node5, yes 986]
  [byPart node5 (yes 681), byPart node5 (yes 881), byPart node5 (yes 981)]
  [cellHas 68, cellHas 88, cellHas 98]
  [.inHouse 16 2, .inHouse 16 3]

def node7 : List Node := [yes 683, yes 883, yes 983]

/-- if there is no 3 in r689c8, then r9c8 is 6 -/
noncomputable def line8 : Fact setting := count [any node7, yes 986]
  [byPart node7 (yes 683), byPart node7 (yes 883), byPart node7 (yes 983)]
  [cellHas 68, cellHas 88, cellHas 98]
  [.inHouse 16 1, .inHouse 16 2]

def node9 : List Node := [yes 682, yes 882, yes 982]

def node10 : List Node := [.not (any node5), .not (any node7), .not (any node9)]

/-- if r9c8 is not 6, then 1, 2 and 3 are all in r689c8 -/
noncomputable def line11 : Fact setting := count [yes 986, .not (any node10)]
  [line6, line8, somePart node10, byPart node9 (yes 682), byPart node9 (yes 882), byPart node9 (yes 982)]
  [cellHas 68, cellHas 88, cellHas 98]
  [.inHouse 16 1, .inHouse 16 3]

/-- r1c8 is not 2 -/
noncomputable def line12 : Fact setting := rup [no 182]
  [notBoth (.inHouse 20 2) 182 272, notBoth (.inHouse 16 2) 182 682, notBoth (.inHouse 16 2) 182 882, notBoth (.inHouse 16 2) 182 982, line3, somePart node9, line4, byPart node10 (.not (any node9)), line11]

/-- r2c8 is not 2 -/
noncomputable def line13 : Fact setting := rup [no 282]
  [notBoth (.inHouse 1 2) 282 272, notBoth (.inHouse 16 2) 282 682, notBoth (.inHouse 16 2) 282 882, notBoth (.inHouse 16 2) 282 982, line3, somePart node9, line4, byPart node10 (.not (any node9)), line11]

theorem r1c8_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 8) ≠ 2 :=
  line12.removes ⟨solves, nofun⟩ (cell 1 8) 2

theorem r2c8_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 2 8) ≠ 2 :=
  line13.removes ⟨solves, nofun⟩ (cell 2 8) 2

end Als

/-! ## The grid, the argument and the theorems -/

namespace Chain

def grid : Grid := [
  [[8], [5], [1,7,9], [1,6], [3], [6,7], [2], [4], [7,9]],
  [[3], [2,7], [2,7,9], [4], [2,7,8], [5], [1], [6], [7,8,9]],
  [[1,2,4,6], [1,2,4,6,7], [1,2,4,7], [1,8], [2,7,8], [9], [5], [3], [7,8]],
  [[7], [2,4], [8], [3], [1], [2,4], [6], [9], [5]],
  [[1,4,5], [3], [1,4,5], [5,6], [9], [4,6,7], [8], [1,7], [2]],
  [[1,2,5], [9], [6], [5,8], [7,8], [2,7], [4], [1,7], [3]],
  [[1,2,4], [1,2,4], [1,2,4], [7], [5], [3], [9], [8], [6]],
  [[9], [8], [3], [2], [6], [1], [7], [5], [4]],
  [[5,6], [6,7], [5,7], [9], [4], [8], [3], [2], [1]]]

def solution : Grid := [
  [[8], [5], [7], [1], [3], [6], [2], [4], [9]],
  [[3], [2], [9], [4], [7], [5], [1], [6], [8]],
  [[1], [6], [4], [8], [2], [9], [5], [3], [7]],
  [[7], [4], [8], [3], [1], [2], [6], [9], [5]],
  [[5], [3], [1], [6], [9], [4], [8], [7], [2]],
  [[2], [9], [6], [5], [8], [7], [4], [1], [3]],
  [[4], [1], [2], [7], [5], [3], [9], [8], [6]],
  [[9], [8], [3], [2], [6], [1], [7], [5], [4]],
  [[6], [7], [5], [9], [4], [8], [3], [2], [1]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, none⟩

/-- if r4c2 is not 2, then r6c1 is 2 -/
noncomputable def line1 : Fact setting := rup [yes 422, yes 612]
  [houseHas 21 2]

/-- if r9c1 is not 5, then r9c1 is 6 -/
noncomputable def line2 : Fact setting := rup [yes 915, yes 916]
  [cellHas 91]

/-- if r2c2 is not 7, then r2c2 is 2 -/
noncomputable def line3 : Fact setting := rup [yes 227, yes 222]
  [cellHas 22]

/-- if r9c2 is not 6, then r9c2 is 7 -/
noncomputable def line4 : Fact setting := rup [yes 926, yes 927]
  [cellHas 92]

/-- r6c1 is not 5 -/
noncomputable def line5 : Fact setting := rup [no 615]
  [notBoth (.inCell 61) 615 612, notBoth (.inHouse 9 5) 615 915, line1, line2, notBoth (.inHouse 10 2) 422 222, notBoth (.inHouse 8 6) 916 926, line3, line4, notBoth (.inHouse 10 7) 227 927]

theorem r6c1_is_not_5 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 6 1) ≠ 5 :=
  line5.removes ⟨solves, nofun⟩ (cell 6 1) 5

end Chain

/-! ## The grid, the argument and the theorems -/

namespace Kraken

def grid : Grid := [
  [[7,8], [4], [3], [2], [5], [6], [1], [9], [7,8]],
  [[5,7,8], [1], [5,8,9], [3], [4,9], [4,8,9], [2], [6], [5,7,8]],
  [[6], [5,9], [2], [1], [7], [8,9], [4], [3], [5,8]],
  [[1,2,5], [6], [1,5,9], [8], [2,4,9], [4,5,9], [5,7], [4,5,7], [3]],
  [[2,5,8], [3,5,9], [5,8,9], [4,9], [2,3,4,9], [7], [6], [4,5], [1]],
  [[4], [3,5], [7], [6], [1], [3,5], [8], [2], [9]],
  [[1,3], [7], [1,4], [5], [3,4,9], [2], [3,9], [8], [6]],
  [[3,5], [2], [6], [7,9], [8], [1], [3,5,7,9], [5,7], [4]],
  [[9], [8], [4,5], [4,7], [6], [3,4], [3,5,7], [1], [2]]]

def solution : Grid := [
  [[7], [4], [3], [2], [5], [6], [1], [9], [8]],
  [[5], [1], [8], [3], [4], [9], [2], [6], [7]],
  [[6], [9], [2], [1], [7], [8], [4], [3], [5]],
  [[2], [6], [1], [8], [9], [5], [7], [4], [3]],
  [[8], [3], [9], [4], [2], [7], [6], [5], [1]],
  [[4], [5], [7], [6], [1], [3], [8], [2], [9]],
  [[1], [7], [4], [5], [3], [2], [9], [8], [6]],
  [[3], [2], [6], [9], [8], [1], [5], [7], [4]],
  [[9], [8], [5], [7], [6], [4], [3], [1], [2]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, none⟩

/-- if r5c8 is not 4, then r5c8 is 5 -/
noncomputable def line1 : Fact setting := rup [yes 584, yes 585]
  [cellHas 58]

/-- if r6c2 is not 3, then r6c2 is 5 -/
noncomputable def line2 : Fact setting := rup [yes 623, yes 625]
  [cellHas 62]

/-- if r5c4 is not 9, then r5c4 is 4 -/
noncomputable def line3 : Fact setting := rup [yes 549, yes 544]
  [cellHas 54]

/-- either r5c2 is 3, or r5c2 is 5, or r5c2 is 9 -/
noncomputable def line4 : Fact setting := rup [yes 523, yes 525, yes 529]
  [cellHas 52]

/-- r5c1 is not 5 -/
noncomputable def line5 : Fact setting := rup [no 515]
  [notBoth (.inHouse 4 5) 515 525, notBoth (.inHouse 4 5) 515 585, notBoth (.inHouse 21 5) 515 625, line1, line2, notBoth (.inHouse 4 4) 584 544, notBoth (.inHouse 10 3) 623 523, line3, line4, notBoth (.inHouse 4 9) 549 529]

/-- r5c3 is not 5 -/
noncomputable def line6 : Fact setting := rup [no 535]
  [notBoth (.inHouse 4 5) 535 525, notBoth (.inHouse 4 5) 535 585, notBoth (.inHouse 21 5) 535 625, line1, line2, notBoth (.inHouse 4 4) 584 544, notBoth (.inHouse 10 3) 623 523, line3, line4, notBoth (.inHouse 4 9) 549 529]

theorem r5c1_is_not_5 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 5 1) ≠ 5 :=
  line5.removes ⟨solves, nofun⟩ (cell 5 1) 5

theorem r5c3_is_not_5 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 5 3) ≠ 5 :=
  line6.removes ⟨solves, nofun⟩ (cell 5 3) 5

end Kraken

/-! ## The grid, the argument and the theorems -/

namespace Loop

def grid : Grid := [
  [[1,5,6,9], [2], [7], [1,3,4,5], [1,3,5], [8], [3,4,6], [4,6,9], [3,4,6,9]],
  [[1,6,8], [1,3,4], [1,3,6], [7], [1,3], [9], [3,4,6,8], [5], [2]],
  [[5,8,9], [3,4], [3,5,9], [3,4,5], [2], [6], [1], [4,7,9], [3,4,7,8,9]],
  [[1,9], [6], [4], [1,2,3,5], [1,3,5,7], [2,3,5,7], [2,5,7,8], [2,7,9], [7,8,9]],
  [[2], [1,3], [1,3,9], [1,5], [8], [4,5,7], [4,5,6,7], [4,6,7,9], [4,6,7,9]],
  [[7], [5], [8], [9], [6], [2,4], [2,4], [3], [1]],
  [[3], [7], [2,6], [2,6], [4], [1], [9], [8], [5]],
  [[1,4,5,6], [8], [1,2,5,6], [2,3,5,6], [9], [2,3,5,7], [2,3,4,6,7], [2,4,6,7], [3,4,6,7]],
  [[4,5,6], [9], [2,5,6], [8], [3,5,7], [2,3,5,7], [2,3,4,6,7], [1], [3,4,6,7]]]

def solution : Grid := [
  [[5], [2], [7], [4], [1], [8], [3], [6], [9]],
  [[8], [1], [6], [7], [3], [9], [4], [5], [2]],
  [[9], [4], [3], [5], [2], [6], [1], [7], [8]],
  [[1], [6], [4], [2], [5], [3], [8], [9], [7]],
  [[2], [3], [9], [1], [8], [7], [5], [4], [6]],
  [[7], [5], [8], [9], [6], [4], [2], [3], [1]],
  [[3], [7], [2], [6], [4], [1], [9], [8], [5]],
  [[6], [8], [1], [3], [9], [5], [7], [2], [4]],
  [[4], [9], [5], [8], [7], [2], [6], [1], [3]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, none⟩

/-- if r2c2 is not 1, then r5c2 is 1 -/
noncomputable def line1 : Fact setting := rup [yes 221, yes 521]
  [houseHas 10 1]

/-- if r2c7 is not 4, then r2c2 is 4 -/
noncomputable def line2 : Fact setting := rup [yes 274, yes 224]
  [houseHas 1 4]

/-- if r5c4 is not 1, then r5c4 is 5 -/
noncomputable def line3 : Fact setting := rup [yes 541, yes 545]
  [cellHas 54]

/-- if r4c7 is not 8, then r2c7 is 8 -/
noncomputable def line4 : Fact setting := rup [yes 478, yes 278]
  [houseHas 15 8]

/-- if r5c7 is not 5, then r4c7 is 5 -/
noncomputable def line5 : Fact setting := rup [yes 575, yes 475]
  [houseHas 15 5]

/-- r2c2 is not 3 -/
noncomputable def line6 : Fact setting := rup [no 223]
  [notBoth (.inCell 22) 223 221, notBoth (.inCell 22) 223 224, line1, line2, notBoth (.inHouse 4 1) 521 541, notBoth (.inCell 27) 274 278, line3, line4, notBoth (.inHouse 4 5) 545 575, notBoth (.inCell 47) 478 475, line5]

/-- r2c7 is not 3 -/
noncomputable def line7 : Fact setting := rup [no 273]
  [notBoth (.inCell 27) 273 274, notBoth (.inCell 27) 273 278, line2, line4, notBoth (.inCell 22) 224 221, notBoth (.inCell 47) 478 475, line1, line5, notBoth (.inHouse 4 1) 521 541, notBoth (.inHouse 4 5) 575 545, line3]

/-- r2c7 is not 6 -/
noncomputable def line8 : Fact setting := rup [no 276]
  [notBoth (.inCell 27) 276 274, notBoth (.inCell 27) 276 278, line2, line4, notBoth (.inCell 22) 224 221, notBoth (.inCell 47) 478 475, line1, line5, notBoth (.inHouse 4 1) 521 541, notBoth (.inHouse 4 5) 575 545, line3]

/-- r4c7 is not 2 -/
noncomputable def line9 : Fact setting := rup [no 472]
  [notBoth (.inCell 47) 472 475, notBoth (.inCell 47) 472 478, line5, line4, notBoth (.inHouse 4 5) 575 545, notBoth (.inCell 27) 278 274, line3, line2, notBoth (.inHouse 4 1) 541 521, notBoth (.inCell 22) 224 221, line1]

/-- r4c7 is not 7 -/
noncomputable def line10 : Fact setting := rup [no 477]
  [notBoth (.inCell 47) 477 475, notBoth (.inCell 47) 477 478, line5, line4, notBoth (.inHouse 4 5) 575 545, notBoth (.inCell 27) 278 274, line3, line2, notBoth (.inHouse 4 1) 541 521, notBoth (.inCell 22) 224 221, line1]

/-- r5c3 is not 1 -/
noncomputable def line11 : Fact setting := rup [no 531]
  [notBoth (.inHouse 4 1) 531 521, notBoth (.inHouse 4 1) 531 541, line1, line3, notBoth (.inCell 22) 221 224, notBoth (.inHouse 4 5) 545 575, line2, line5, notBoth (.inCell 27) 274 278, notBoth (.inCell 47) 475 478, line4]

/-- r5c6 is not 5 -/
noncomputable def line12 : Fact setting := rup [no 565]
  [notBoth (.inHouse 4 5) 565 545, notBoth (.inHouse 4 5) 565 575, line3, line5, notBoth (.inHouse 4 1) 541 521, notBoth (.inCell 47) 475 478, line1, line4, notBoth (.inCell 22) 221 224, notBoth (.inCell 27) 278 274, line2]

theorem r2c2_is_not_3 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 2 2) ≠ 3 :=
  line6.removes ⟨solves, nofun⟩ (cell 2 2) 3

theorem r2c7_is_not_3 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 2 7) ≠ 3 :=
  line7.removes ⟨solves, nofun⟩ (cell 2 7) 3

theorem r2c7_is_not_6 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 2 7) ≠ 6 :=
  line8.removes ⟨solves, nofun⟩ (cell 2 7) 6

theorem r4c7_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 4 7) ≠ 2 :=
  line9.removes ⟨solves, nofun⟩ (cell 4 7) 2

theorem r4c7_is_not_7 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 4 7) ≠ 7 :=
  line10.removes ⟨solves, nofun⟩ (cell 4 7) 7

theorem r5c3_is_not_1 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 5 3) ≠ 1 :=
  line11.removes ⟨solves, nofun⟩ (cell 5 3) 1

theorem r5c6_is_not_5 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 5 6) ≠ 5 :=
  line12.removes ⟨solves, nofun⟩ (cell 5 6) 5

end Loop

/-! ## The grid, the argument and the theorems -/

namespace Solution

def grid : Grid := [
  [[1,2,3,5], [1,2,4,5,7,9], [6], [7,9], [2,7], [8], [1,2,3,4,5], [1,3,4,5,9], [2,3,9]],
  [[1,2,8], [1,2,8,9], [1,8,9], [3], [4], [5], [1,2,8], [1,6,8,9], [7]],
  [[2,3,5,8], [2,4,5,7,8,9], [3,4,7,8,9], [1], [2,6,7], [2,6,7,9], [2,3,4,5,8], [3,4,5,6,8,9], [2,3,6,8,9]],
  [[4], [1,5,6,8], [2], [5,7], [9], [1,3,6,7], [1,3,5,7,8], [1,3,5,6,8], [3,6,8]],
  [[1,3,5,6], [1,5,6,9], [1,3,9], [8], [1,3,5,6,7], [1,3,4,6,7], [1,2,3,5,7], [1,3,5,6,9], [2,3,6,9]],
  [[7], [1,5,6,8,9], [1,3,8,9], [2], [1,3,5,6], [1,3,6], [1,3,5,8], [1,3,5,6,8,9], [4]],
  [[1,2,6,8], [3], [1,4,7,8], [4,7], [1,2,7,8], [1,2,4,7], [9], [4,8], [5]],
  [[1,2,8], [1,2,4,8], [5], [4,9], [1,2,3,8], [1,2,3,4,9], [6], [7], [3,8]],
  [[9], [4,7,8], [4,7,8], [6], [3,5,7,8], [3,4,7], [3,4,8], [2], [1]]]

def solution : Grid := [
  [[1], [5], [6], [7], [2], [8], [3], [4], [9]],
  [[8], [2], [9], [3], [4], [5], [1], [6], [7]],
  [[3], [7], [4], [1], [6], [9], [2], [5], [8]],
  [[4], [1], [2], [5], [9], [7], [8], [3], [6]],
  [[5], [6], [3], [8], [1], [4], [7], [9], [2]],
  [[7], [9], [8], [2], [3], [6], [5], [1], [4]],
  [[6], [3], [1], [4], [7], [2], [9], [8], [5]],
  [[2], [4], [5], [9], [8], [1], [6], [7], [3]],
  [[9], [8], [7], [6], [5], [3], [4], [2], [1]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, none⟩

/-- if r7c4 is not 7, then r7c4 is 4 -/
noncomputable def line1 : Fact setting := rup [yes 747, yes 744]
  [cellHas 74]

/-- r9c5 is 5 -/
noncomputable def line2 : Fact setting := rup [yes 955]
  [houseHas 8 5]

/-- r9c5 is not 3 -/
noncomputable def line3 : Fact setting := rup [no 953]
  [notBoth (.inCell 95) 953 955, line2]

/-- if r9c6 is not 3, then r9c7 is 3 -/
noncomputable def line4 : Fact setting := rup [yes 963, yes 973]
  [line3, houseHas 8 3]

/-- if r9c7 is not 3, then r9c6 is 3 -/
noncomputable def line5 : Fact setting := rup [yes 973, yes 963]
  [line4]

/-- if r7c8 is not 4, then r9c7 is 4 -/
noncomputable def line6 : Fact setting := rup [yes 784, yes 974]
  [houseHas 26 4]

/-- r9c6 is not 7 -/
noncomputable def line7 : Fact setting := rup [no 967]
  [notBoth (.inHouse 25 7) 967 747, notBoth (.inCell 96) 967 963, line1, line5, notBoth (.inHouse 6 4) 744 784, notBoth (.inCell 97) 973 974, line6]

/-- r5c6 is 4 -/
noncomputable def line8 : Fact setting := rup [yes 564]
  [houseHas 4 4]

/-- r9c6 is not 4 -/
noncomputable def line9 : Fact setting := rup [no 964]
  [notBoth (.inHouse 14 4) 964 564, line8]

/-- r9c6 is 3 -/
noncomputable def line10 : Fact setting := rup [yes 963]
  [line9, line7, cellHas 96]

/-- r9c6 is 3 -/
noncomputable def line11 : Fact setting := rup [yes 963]
  [line10]

/-- r8c5 is not 3 -/
noncomputable def line12 : Fact setting := rup [no 853]
  [notBoth (.inHouse 25 3) 853 963, line11]

/-- r8c6 is not 3 -/
noncomputable def line13 : Fact setting := rup [no 863]
  [notBoth (.inHouse 14 3) 863 963, line11]

/-- r8c9 is 3 -/
noncomputable def line14 : Fact setting := rup [yes 893]
  [line12, line13, houseHas 7 3]

/-- r8c9 is 3 -/
noncomputable def line15 : Fact setting := rup [yes 893]
  [line14]

/-- r1c9 is not 3 -/
noncomputable def line16 : Fact setting := rup [no 193]
  [notBoth (.inHouse 17 3) 193 893, line15]

/-- if r1c9 is not 2, then r1c9 is 9 -/
noncomputable def line17 : Fact setting := rup [yes 192, yes 199]
  [line16, cellHas 19]

/-- r1c1 is not 2 -/
noncomputable def line18 : Fact setting := rup [no 112]
  [notBoth (.inHouse 0 2) 112 152, notBoth (.inHouse 0 2) 112 192, cellHas 15, line17, notBoth (.inHouse 0 7) 157 147, notBoth (.inHouse 0 9) 199 149, cellHas 14]

/-- r1c2 is not 2 -/
noncomputable def line19 : Fact setting := rup [no 122]
  [notBoth (.inHouse 0 2) 122 152, notBoth (.inHouse 0 2) 122 192, cellHas 15, line17, notBoth (.inHouse 0 7) 157 147, notBoth (.inHouse 0 9) 199 149, cellHas 14]

/-- r1c7 is not 2 -/
noncomputable def line20 : Fact setting := rup [no 172]
  [notBoth (.inHouse 0 2) 172 152, notBoth (.inHouse 0 2) 172 192, cellHas 15, line17, notBoth (.inHouse 0 7) 157 147, notBoth (.inHouse 0 9) 199 149, cellHas 14]

/-- r1c2 is not 7 -/
noncomputable def line21 : Fact setting := rup [no 127]
  [notBoth (.inHouse 0 7) 127 147, notBoth (.inHouse 0 7) 127 157, cellHas 14, cellHas 15, notBoth (.inHouse 0 9) 149 199, notBoth (.inHouse 0 2) 152 192, line17]

/-- r1c8 is not 9 -/
noncomputable def line22 : Fact setting := rup [no 189]
  [notBoth (.inHouse 0 9) 189 149, notBoth (.inHouse 0 9) 189 199, cellHas 14, line17, notBoth (.inHouse 0 7) 147 157, notBoth (.inHouse 0 2) 192 152, cellHas 15]

/-- if r1c5 is not 7, then r1c5 is 2 -/
noncomputable def line23 : Fact setting := rup [yes 157, yes 152]
  [cellHas 15]

/-- if r1c4 is not 7, then r1c5 is 7 -/
noncomputable def line24 : Fact setting := rup [yes 147, yes 157]
  [line21, houseHas 0 7]

/-- r3c6 is not 7 -/
noncomputable def line25 : Fact setting := rup [no 367]
  [notBoth (.inHouse 19 7) 367 147, notBoth (.inHouse 19 7) 367 157, line24]

/-- r5c6 is not 7 -/
noncomputable def line26 : Fact setting := rup [no 567]
  [notBoth (.inCell 56) 567 564, line8]

/-- if r4c6 is not 7, then r7c6 is 7 -/
noncomputable def line27 : Fact setting := rup [yes 467, yes 767]
  [line25, line26, line7, houseHas 14 7]

/-- if r7c6 is not 7, then r4c6 is 7 -/
noncomputable def line28 : Fact setting := rup [yes 767, yes 467]
  [line27]

/-- r7c1 is 6 -/
noncomputable def line29 : Fact setting := rup [yes 716]
  [houseHas 6 6]

/-- r7c1 is not 2 -/
noncomputable def line30 : Fact setting := rup [no 712]
  [notBoth (.inCell 71) 712 716, line29]

/-- if r7c5 is not 2, then r7c6 is 2 -/
noncomputable def line31 : Fact setting := rup [yes 752, yes 762]
  [line30, houseHas 6 2]

/-- if r7c5 is not 2, then r7c6 is 2 -/
noncomputable def line32 : Fact setting := rup [yes 752, yes 762]
  [line31]

/-- r5c5 is not 7 -/
noncomputable def line33 : Fact setting := rup [no 557]
  [notBoth (.inHouse 13 7) 557 157, notBoth (.inHouse 22 7) 557 467, line23, line28, notBoth (.inHouse 13 2) 152 752, notBoth (.inCell 76) 767 762, line32]

theorem r9c6_is_not_7 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 9 6) ≠ 7 :=
  line7.removes ⟨solves, nofun⟩ (cell 9 6) 7

theorem r1c1_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 1) ≠ 2 :=
  line18.removes ⟨solves, nofun⟩ (cell 1 1) 2

theorem r1c2_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 2) ≠ 2 :=
  line19.removes ⟨solves, nofun⟩ (cell 1 2) 2

theorem r1c7_is_not_2 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 7) ≠ 2 :=
  line20.removes ⟨solves, nofun⟩ (cell 1 7) 2

theorem r1c2_is_not_7 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 2) ≠ 7 :=
  line21.removes ⟨solves, nofun⟩ (cell 1 2) 7

theorem r1c8_is_not_9 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 1 8) ≠ 9 :=
  line22.removes ⟨solves, nofun⟩ (cell 1 8) 9

theorem r5c5_is_not_7 (s : Nat → Nat) (solves : Solves classic grid s) :
    s (cell 5 5) ≠ 7 :=
  line33.removes ⟨solves, nofun⟩ (cell 5 5) 7

end Solution

/-! ## The grid, the argument and the theorems -/

namespace Uniqueness

def grid : Grid := [
  [[7,8], [4], [3], [2], [5], [6], [1], [9], [7,8]],
  [[5,7,8], [1], [5,8,9], [3], [4,9], [4,8,9], [2], [6], [5,7,8]],
  [[6], [5,9], [2], [1], [7], [8,9], [4], [3], [5,8]],
  [[1,2,5], [6], [1,5,9], [8], [2,4,9], [4,5,9], [5,7], [4,5,7], [3]],
  [[2,5,8], [3,5,9], [5,8,9], [4,9], [2,3,4,9], [7], [6], [4,5], [1]],
  [[4], [3,5], [7], [6], [1], [3,5], [8], [2], [9]],
  [[1,3], [7], [1,4], [5], [3,4,9], [2], [3,9], [8], [6]],
  [[3,5], [2], [6], [7,9], [8], [1], [3,5,7,9], [5,7], [4]],
  [[9], [8], [4,5], [4,7], [6], [3,4], [3,5,7], [1], [2]]]

def solution : Grid := [
  [[7], [4], [3], [2], [5], [6], [1], [9], [8]],
  [[5], [1], [8], [3], [4], [9], [2], [6], [7]],
  [[6], [9], [2], [1], [7], [8], [4], [3], [5]],
  [[2], [6], [1], [8], [9], [5], [7], [4], [3]],
  [[8], [3], [9], [4], [2], [7], [6], [5], [1]],
  [[4], [5], [7], [6], [1], [3], [8], [2], [9]],
  [[1], [7], [4], [5], [3], [2], [9], [8], [6]],
  [[3], [2], [6], [9], [8], [1], [5], [7], [4]],
  [[9], [8], [5], [7], [6], [4], [3], [1], [2]]]

/-- The theorems are not empty. -/
theorem solvable : Solves classic grid (fun c => (marks solution c).sum) := by
  unfold Solves; decide +kernel

def setting : Setting := ⟨classic, grid, some grid⟩

/-- if r2c1 is not 5, then r2c9 is 5 -/
noncomputable def line1 : Fact setting := rup [yes 215, yes 295]
  [deadly [(11, 7, 8), (19, 7, 8), (21, 7, 8), (29, 7, 8)]]

/-- r2c1 is not 8 -/
noncomputable def line2 : Fact setting := rup [no 218]
  [notBoth (.inCell 21) 218 215, notBoth (.inCell 21) 218 217, line1, houseHas 1 7, notBoth (.inCell 29) 295 297]

/-- r2c3 is not 5 -/
noncomputable def line3 : Fact setting := rup [no 235]
  [notBoth (.inHouse 1 5) 235 215, notBoth (.inHouse 1 5) 235 295, line1]

/-- r2c9 is not 8 -/
noncomputable def line4 : Fact setting := rup [no 298]
  [notBoth (.inCell 29) 298 295, notBoth (.inCell 29) 298 297, line1, houseHas 1 7, notBoth (.inCell 21) 215 217]

theorem r2c1_is_not_8 (s : Nat → Nat) (solves : Solves classic grid s)
    (unique : AtMostOneSolution classic grid) :
    s (cell 2 1) ≠ 8 :=
  line2.removes ⟨solves, fun _ e => Option.some.inj e ▸ unique⟩ (cell 2 1) 8

theorem r2c3_is_not_5 (s : Nat → Nat) (solves : Solves classic grid s)
    (unique : AtMostOneSolution classic grid) :
    s (cell 2 3) ≠ 5 :=
  line3.removes ⟨solves, fun _ e => Option.some.inj e ▸ unique⟩ (cell 2 3) 5

theorem r2c9_is_not_8 (s : Nat → Nat) (solves : Solves classic grid s)
    (unique : AtMostOneSolution classic grid) :
    s (cell 2 9) ≠ 8 :=
  line4.removes ⟨solves, fun _ e => Option.some.inj e ▸ unique⟩ (cell 2 9) 8

end Uniqueness
