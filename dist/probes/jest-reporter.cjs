//a34746a33b19a96a
"use strict";var g=Object.defineProperty;var y=Object.getOwnPropertyDescriptor;var v=Object.getOwnPropertyNames;var N=Object.prototype.hasOwnProperty;var $=(e,t)=>{for(var s in t)g(e,s,{get:t[s],enumerable:!0})},G=(e,t,s,i)=>{if(t&&typeof t=="object"||typeof t=="function")for(let r of v(t))!N.call(e,r)&&r!==s&&g(e,r,{get:()=>t[r],enumerable:!(i=y(t,
r))||i.enumerable});return e};var O=e=>G(g({},"__esModule",{value:!0}),e);var D={};$(D,{default:()=>l});module.exports=O(D);var _=require("node:fs");var A=require("node:fs"),E=require("node:util");function T({status:e}){return e==="failed"||e==="errored"}function R(e,t){let s="",i=n=>{s+=`${JSON.stringify(n)}
`},r=()=>{d(()=>(0,A.appendFileSync)(e,s)),s=""};return{path:e,isEnded:!1,failures:[],flush:r,mark(n){this.isEnded=n==="end",i({event:n,runner:t}),r()},needsTests:n=>i({event:"needs-tests",runner:t,file:n}),
test(n){T({runner:t,...n})&&this.failures.push(n.name),i({event:"test",runner:t,...n,name:n.name.slice(0,1e3),message:n.message?.slice(0,2e3)})}}}function d(e){try{e()}catch{}}function S(e){let t=String(
e?.message??e),s=/^\s+at (?!.*(?:node_modules|node:|node-probe))(.*:\d+:\d+\)?)$/m.exec(e?.stack??"")?.[1],i=e?.matcherResult!==void 0||/assert/i.test(`${e?.name} ${e?.code}`)||/^(?:\S+: )?(?:expect[(.]|Snapshot .* mismatched)/.
test((0,E.stripVTControlCharacters)(t));return{message:t.slice(0,1700)+(s?`
at ${s}`:""),isAssertion:i}}var x=require("node:fs");var{DONEGATE_TEST_SET_ASIDE:a,DONEGATE_ROOT:w}=process.env;var P=new Set(a&&a!=="*"?(0,x.readFileSync)(a,"utf8").split(`
`):[]);function k(e){let t=s=>s.replaceAll(`${w}/`,"").slice(0,1e3).replaceAll(`
`," ");return e.length>0&&(a==="*"||e.every(s=>P.has(t(s))))}var l=class{log;constructor(t,{path:s}){this.log=R(s,"jest")}onRunStart(){this.log.mark("start")}onTestResult(t,s){d(()=>X(this.log,s)),this.log.flush()}onRunComplete(t,s){this.log.mark("end"),k(this.
log.failures)&&(Object.assign(s,{numFailedTests:0,numRuntimeErrorTestSuites:0}),Object.assign(s.snapshot,{failure:!1}))}};function X(e,{testFilePath:t,testResults:s,testExecError:i,failureMessage:r}){
if(i){let u=i.message||r;e.test({file:t,name:t,status:"errored",isWholeFile:!0,isAssertion:!1,message:u})}let n=j(t);for(let{ancestorTitles:u,title:p,status:c,failing:F,failureMessages:L,failureDetails:b}of s){
let m={file:t,name:[...u,p].join(" > ")};if(c==="failed"){let[o=""]=L,M={name:/^(?:\w*Assertion\w*|assert\b)/.exec(o)?.[0],...b?.[0],message:o.split(/\n\s+at /)[0],stack:o};e.test({...m,status:c,...S(
M)})}else{let o=c==="passed"&&!(F??n.includes(p));e.test({...m,status:o?"passed":"skipped"})}}}function j(e){return[...(0,_.readFileSync)(e,"utf8").matchAll(/\b(?:it|test)(?:\.\w+)?\.failing\(\s*(['"`])(.*?)\1/g)].
map(s=>s[2])}
