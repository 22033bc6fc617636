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
