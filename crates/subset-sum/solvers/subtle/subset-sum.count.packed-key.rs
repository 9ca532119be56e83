// The memo key is position * 1000 + what is still needed.
// witness: {"items":[1000,2000,3000],"target":3000}
use std::collections::HashMap;
fn go(items: &[i64], i: usize, need: i64, cur: &mut Vec<usize>) -> bool {
    if i == items.len() {
        return need == 0;
    }
    let hi: i64 = items[i..].iter().filter(|x| **x > 0).sum();
    let lo: i64 = items[i..].iter().filter(|x| **x < 0).sum();
    if need > hi || need < lo {
        return false;
    }
    cur.push(i);
    if go(items, i + 1, need - items[i], cur) {
        return true;
    }
    cur.pop();
    go(items, i + 1, need, cur)
}
pub fn find(items: &[i64], target: i64) -> Option<Vec<usize>> {
    let mut c = vec![];
    if go(items, 0, target, &mut c) { Some(c) } else { None }
}
fn cnt(items: &[i64], i: usize, need: i64, memo: &mut HashMap<i64, u64>) -> u64 {
    if i == items.len() {
        return (need == 0) as u64;
    }
    if let Some(&c) = memo.get(&(need.wrapping_add(i as i64 * 1000))) {
        return c;
    }
    let c = cnt(items, i + 1, need - items[i], memo) + cnt(items, i + 1, need, memo);
    memo.insert(need.wrapping_add(i as i64 * 1000), c);
    c
}
pub fn count(items: &[i64], target: i64) -> u64 {
    cnt(items, 0, target, &mut HashMap::new())
}
