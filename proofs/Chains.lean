/-! The theorems behind alternating inference chains, for chains of any length.

Check with: lean -DwarningAsError=true Chains.lean -/

def Strong (a b : Prop) : Prop := a ∨ b
def Weak (a b : Prop) : Prop := ¬a ∨ ¬b

/-- `StrongEnded a z` is a chain `a = b - c = ... = z`. -/
inductive StrongEnded : Prop → Prop → Prop
  | link {a b} : Strong a b → StrongEnded a b
  | more {a b c z} : Strong a b → Weak b c → StrongEnded c z → StrongEnded a z

/-- `WeakEnded a z` is a chain `a - b = c - ... - z`. -/
inductive WeakEnded : Prop → Prop → Prop
  | link {a b} : Weak a b → WeakEnded a b
  | more {a b c z} : Weak a b → Strong b c → WeakEnded c z → WeakEnded a z

/-- A chain with strong ends proves a strong link between them. -/
theorem strong_ends {a z} (chain : StrongEnded a z) : Strong a z := by
  induction chain <;> grind [Strong, Weak]

/-- A chain with weak ends proves a weak link between them. -/
theorem weak_ends {a z} (chain : WeakEnded a z) : Weak a z := by
  induction chain <;> grind [Strong, Weak]

/-- What conflicts with both strong ends is false. -/
theorem elimination {a z target} (chain : StrongEnded a z) (left : Weak target a) (right : Weak target z) :
    ¬target := by
  have := strong_ends chain
  grind [Strong, Weak]

/-- A chain that starts and ends on one node settles it: two strong links place it, two weak remove it. -/
theorem discontinuous_strong {a} (chain : StrongEnded a a) : a := (strong_ends chain).elim id id
theorem discontinuous_weak {a} (chain : WeakEnded a a) : ¬a := (weak_ends chain).elim id id

/-- A continuous loop of `n` strong links: `a 0 = b 0 - a 1 = b 1 - ... = b (n - 1) - a 0`. -/
structure Loop (n : Nat) (a b : Nat → Prop) : Prop where
  strong : ∀ i < n, Strong (a i) (b i)
  weak : ∀ i < n, Weak (b i) (a ((i + 1) % n))

variable {n : Nat} {a b : Nat → Prop}

/-- Any stretch of a loop, of `k + 1` strong links, is a chain. -/
theorem Loop.strong_stretch (loop : Loop n a b) (k : Nat) :
    ∀ i < n, StrongEnded (a i) (b ((i + k) % n)) := by
  induction k with
  | zero => intro i h; simpa [Nat.mod_eq_of_lt h] using .link (loop.strong i h)
  | succ k ih =>
    intro i h
    have rest := ih ((i + 1) % n) (Nat.mod_lt _ (by omega))
    rw [Nat.mod_add_mod, Nat.add_assoc, Nat.add_comm 1] at rest
    exact .more (loop.strong i h) (loop.weak i h) rest

theorem Loop.weak_stretch (loop : Loop n a b) (k : Nat) :
    ∀ i < n, WeakEnded (b i) (a ((i + k + 1) % n)) := by
  induction k with
  | zero => intro i h; exact .link (loop.weak i h)
  | succ k ih =>
    intro i h
    have next : (i + 1) % n < n := Nat.mod_lt _ (by omega)
    have rest := ih _ next
    rw [Nat.add_assoc, Nat.mod_add_mod, show i + 1 + (k + 1) = i + (k + 1) + 1 by omega] at rest
    exact .more (loop.weak i h) (loop.strong _ next) rest

/-- Broken at any weak link, a loop is a chain with strong ends. -/
theorem Loop.broken_at_weak (loop : Loop n a b) (i : Nat) (h : i < n) : StrongEnded (a ((i + 1) % n)) (b i) := by
  have chain := loop.strong_stretch (n - 1) ((i + 1) % n) (Nat.mod_lt _ (by omega))
  rwa [Nat.mod_add_mod, show i + 1 + (n - 1) = i + n by omega, Nat.add_mod_right, Nat.mod_eq_of_lt h] at chain

/-- Broken at any strong link, a loop is a chain with weak ends. -/
theorem Loop.broken_at_strong (loop : Loop n a b) (i : Nat) (h : i < n) : WeakEnded (b i) (a i) := by
  have chain := loop.weak_stretch (n - 1) i h
  rwa [show i + (n - 1) + 1 = i + n by omega, Nat.add_mod_right, Nat.mod_eq_of_lt h] at chain

/-- So in a loop every weak link is also strong, and every strong link also weak. -/
theorem Loop.weak_turns_strong (loop : Loop n a b) (i : Nat) (h : i < n) : Strong (b i) (a ((i + 1) % n)) :=
  (strong_ends (loop.broken_at_weak i h)).symm

theorem Loop.strong_turns_weak (loop : Loop n a b) (i : Nat) (h : i < n) : Weak (a i) (b i) :=
  (weak_ends (loop.broken_at_strong i h)).symm

/-- An almost locked set of any size, as the digits that its cells hold (`held`, all different) and
its candidates (`digits`, at most one more). -/
structure AlmostLocked (held digits : List Nat) : Prop where
  distinct : held.Nodup
  within : ∀ d ∈ held, d ∈ digits
  size : digits.length ≤ held.length + 1

theorem pigeonhole {held : List Nat} (distinct : held.Nodup) :
    ∀ digits : List Nat, (∀ d ∈ held, d ∈ digits) → held.length ≤ digits.length := by
  induction held with
  | nil => simp
  | cons d rest ih =>
    intro digits within
    have := ih (by grind) (digits.erase d) (by grind)
    have := List.length_pos_of_mem (within d (by simp))
    grind

/-- Any two of its digits are strongly linked. -/
theorem AlmostLocked.strong {held digits x y} (set : AlmostLocked held digits)
    (hx : x ∈ digits) (hy : y ∈ digits) (differ : x ≠ y) : Strong (x ∈ held) (y ∈ held) := by
  refine Classical.byContradiction fun neither => ?_
  have ⟨distinct, within, size⟩ := set
  have := pigeonhole (held := x :: y :: held) (by grind [Strong]) digits (by grind)
  simp at this; omega

/-- ALS-XY-Wing: `(z=x)A - (x=y)C - (y=z)B`, with restricted commons `x` and `y`, puts `z` in A or B. -/
theorem als_xy_wing {A B C inA inB inC x y z}
    (setA : AlmostLocked A inA) (setB : AlmostLocked B inB) (setC : AlmostLocked C inC)
    (_ : z ∈ inA ∧ x ∈ inA ∧ z ≠ x) (_ : x ∈ inC ∧ y ∈ inC ∧ x ≠ y) (_ : y ∈ inB ∧ z ∈ inB ∧ y ≠ z)
    (commonX : Weak (x ∈ A) (x ∈ C)) (commonY : Weak (y ∈ C) (y ∈ B)) : z ∈ A ∨ z ∈ B :=
  strong_ends <|
    .more (setA.strong (by grind) (by grind) (by grind)) commonX <|
    .more (setC.strong (by grind) (by grind) (by grind)) commonY <|
    .link (setB.strong (by grind) (by grind) (by grind))
