//! The `backtrack` program, used as people use it. One binary, because each one links the harness.

mod cases;
mod causes;
mod class;
mod course;
mod languages;
mod layers;
mod lessons;
mod limits;
mod loading;
mod manual;
mod marking;
mod own_problem;
mod protocol;
mod recording;
mod room;
mod samples;
mod styles;
mod support;
mod trace;
mod usage;
mod verdicts;
