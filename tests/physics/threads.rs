use crate::start;
use serde_json::json;
use std::sync::mpsc;
use std::time::Duration;

/// Each call wakes the team afresh, and with more threads than cores they arrive in every order.
#[test]
fn thousands_of_short_calls_on_many_threads_finish_with_the_same_bits() {
    let run = |threads: usize| {
        let body = json!({ "box": { "min": [0, 0], "max": [0.7, 0.7] } });
        let mut sim = start(2, json!({ "tank": [1, 1], "spacing": 0.01, "support": 2, "bodies": [body] }), &json!({}));
        sim.set_threads(threads);
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        (0..2000).for_each(|_| pool.install(|| sim.step(1).unwrap()));
        sim.state_hash()
    };
    let (finished, hash) = mpsc::channel();
    std::thread::spawn(move || finished.send(run(6)));
    let limit = Duration::from_secs(240);
    assert_eq!(hash.recv_timeout(limit).expect("the threads are deadlocked"), run(1));
}
