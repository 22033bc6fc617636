-- Runs Lean's own verified LRAT checker:  lean --run CheckLrat.lean FORMULA.cnf PROOF.lrat ...
import Std.Tactic.BVDecide.LRAT
open Std.Sat Std.Tactic.BVDecide

def readDimacs (text : String) : IO (CNF Nat) := do
  let mut cnf : CNF Nat := .empty
  for line in text.splitOn "\n" do
    unless line.isEmpty || line.startsWith "c" || line.startsWith "p" do
      let some numbers := (line.splitOn " ").mapM String.toInt? | throw (.userError s!"not a clause: {line}")
      cnf := cnf.add ((numbers.filter (· != 0)).map fun n => (n.natAbs - 1, n > 0))
  return cnf

def main : List String → IO UInt32
  | formula :: proof :: rest => do
    let cnf ← readDimacs (← IO.FS.readFile formula)
    let accepted := match LRAT.parseLRATProof (← IO.FS.readBinFile proof) with
      | .ok steps => LRAT.check steps cnf
      | .error _ => false
    IO.println s!"{proof}: {if accepted then "accepted" else "rejected"}"
    return max (← main rest) (if accepted then 0 else 1)
  | [] => return 0
  | _ => throw (.userError "give each formula with its proof")
